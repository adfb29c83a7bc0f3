// `pnpm bench [part...]`. It measures and prints; docs/figures.md has the last results.
const os = require("node:os");
const { bundleIfStale } = require("../../scripts/bundle");

const PARTS = [
  "grade",
  "boundary",
  "runaways",
  "site",
  "ordinary",
  "class",
  "page",
  "growth",
  "alike",
  "marking",
  "install",
  "course",
];

async function main(parts) {
  const unknown = parts.find((part) => !PARTS.includes(part));
  if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${PARTS.join(", ")}.`);
  console.log(
    `Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`,
  );
  bundleIfStale();
  for (const part of parts.length > 0 ? parts : PARTS) {
    console.log(`\n${part}`);
    await require(`./${part}`)();
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
