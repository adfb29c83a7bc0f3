// Makes the page for a folder of numbered files, and prints the time and the memory that it took.
const { readFileSync } = require("node:fs");

const [library, folder, size] = process.argv.slice(2);
const { alikePage, Likeness } = require(library);
const read = (name) => readFileSync(`${folder}/${name}`, "utf8");

const start = performance.now();
const before = process.memoryUsage.rss();
let peak = before;
const likeness = new Likeness(read("starter"));
for (let id = 0; id < Number(size); id++) {
  likeness.add({ id: `${id}`, name: "", page: "" }, read(id));
  // maxRSS would start from the parent's.
  peak = Math.max(peak, process.memoryUsage.rss());
}
const { html } = alikePage("Synthetic", likeness);
const mb = Math.round((Math.max(peak, process.memoryUsage.rss()) - before) / 2 ** 20);
console.log(JSON.stringify({ ms: performance.now() - start, mb, pageBytes: html.length }));
