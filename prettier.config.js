const { readdirSync } = require("node:fs");

const starterFiles = readdirSync(`${__dirname}/assignments`).map(
  (slug) => `assignments/${slug}/${slug}.ts`,
);

module.exports = {
  printWidth: 100,
  plugins: ["prettier-plugin-astro"],
  // Students read these in narrow editors and in the notebook's cells.
  overrides: [{ files: [...starterFiles, "**/staff/solution.ts"], options: { printWidth: 80 } }],
};
