// Several files with async code and a data file, CommonJS, and a script, from adoption to a class run.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { folderWith, ROOT, run, textOf, zipOf } from "../helpers";
import { newCourse } from "./course-helpers";

const KINDS = path.join(ROOT, "e2e/fixtures/kinds");
const FILES = ["cart.ts", "checkout.ts", "lib/money.ts"];
const RIGHT = Object.fromEntries(FILES.map((name) => [name, textOf(KINDS, "shop", name)]));
const edited = (name, from, to) => ({ ...RIGHT, [name]: RIGHT[name].replace(from, to) });
const PADS_THE_END = edited("lib/money.ts", "padStart", "padEnd");

const { cwd, sh } = newCourse();
const add = (folder, files) =>
  cpSync(folderWith(files), path.join(cwd, folder), { recursive: true });
const adopt = (slug, tests, files) =>
  sh(
    `new-assignment ${slug} --tests ${tests} ${files.map((file) => `--solution ${file}`).join(" ")}`,
  );

beforeAll(() => {
  cpSync(KINDS, cwd, { recursive: true });
  adopt(
    "shop",
    "shop/shop.test.ts",
    FILES.map((name) => `shop/${name}`),
  );
  for (const slug of ["words", "greet"])
    adopt(slug, `${slug}/${slug}.test.js`, [`${slug}/${slug}.js`]);
});

test("a solution that the tests import is not given away", () => {
  const { said } = adopt("part", "shop/shop.test.ts", ["shop/cart.ts", "shop/checkout.ts"]);
  expect(said).toContain("There are tests of formatCents, in lib/money.ts.");
  expect(sh("handout part --out part").status).toBe(2);
});

test("a solution that requires a package is refused by its name", () => {
  add("lodash", {
    "a.js": 'const { sum } = require("lodash");\nexports.add = (list) => sum(list);',
    "a.test.js": 'test("add", () => expect(require("./a").add([1, 2])).toBe(3));',
  });
  expect(adopt("sums", "lodash/a.test.js", ["lodash/a.js"]).said).toContain(
    '"lodash" is not available',
  );
});

test.each(["shop", "words", "greet"])("%s starts at 0, and passes its audit", (slug) => {
  expect(sh(`grade ${slug}`).said).toMatch(/Score 0\//);
  expect(sh(`verify ${slug} --quick`).status).toBe(0);
});

test("one mistake costs once across files, and is found in its file", () => {
  writeFileSync(path.join(cwd, "pads.zip"), zipOf(PADS_THE_END));
  const { said } = sh("grade shop --file pads.zip");
  expect(said).toContain("Call formatCents(105)");
  expect(said).toContain("Changing line 3 of lib/money.ts alone");
  expect(said).toContain("5/6");

  add("hasty", edited("checkout.ts", "await postage", "postage"));
  expect(sh("grade shop --file hasty").said).toMatch(/line 13 of checkout.ts.*`await` missing/);
});

test("advice on a JavaScript file is true of JavaScript", () => {
  add("java", {
    "words.js": `function countWords(text) { return text.split(" ").size(); }
function reversed(String text) { return text; }
module.exports = { countWords, reversed };`,
  });
  const { said } = sh("grade words --file java --types");
  expect(said).toContain("In JavaScript, write .length");

  expect(said).not.toContain("TypeScript");
  expect(sh("grade words --file java --only reversed").said).toContain(
    "In JavaScript, write only its name",
  );
});

test("a handout, a class run and Gradescope take the set of files", () => {
  sh("handout shop --out handout");
  add("handout/assignments/shop", RIGHT);
  expect(sh("grade shop", "handout/grader/bin/gridbook.js").said).toContain("6/6");

  add("canvas", {
    "ada_11_901_cart-1.ts": RIGHT["cart.ts"],
    "ada_11_902_checkout.ts": RIGHT["checkout.ts"],
    "ada_11_903_money.ts": RIGHT["lib/money.ts"],
    "bo_12_904_shop.zip": zipOf(PADS_THE_END),
    "cy_13_905_cart.ts": RIGHT["cart.ts"],
  });
  expect(sh("grade-class shop canvas --out out").said).toContain("There is no checkout.ts");
  expect(textOf(cwd, "out/grades.csv").match(/graded,\d/g)).toEqual(
    [6, 5, 3].map((score) => `graded,${score}`),
  );

  sh("gradescope shop --out a.zip");
  run("unzip", ["a.zip", "-d", "source"], { cwd });
  add("submission/work", PADS_THE_END);
  run("source/run_autograder", [], { cwd });
  expect(JSON.parse(readFileSync(path.join(cwd, "results/results.json"))).score).toBe(5);
});
