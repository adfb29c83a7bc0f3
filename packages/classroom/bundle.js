// Makes the marking page's script and styles into text, which its server holds.
exports.outdir = "generated";

exports.bundle = (build) => {
  const files = build({ entryPoints: { page: "./src/marking/page/index.tsx" }, minify: true });
  const [script, style] = [files["page.js"], files["page.css"]].map((text) => JSON.stringify(text));
  return { "marking.js": `export const SCRIPT = ${script};\nexport const STYLE = ${style};\n` };
};
