// What students are given of an assignment's folder, and what is kept from them. The data is synthetic.
import { unzipSync } from "fflate";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { folderWith, run, textOf } from "../helpers";
import { newCourse } from "./course-helpers";

/** A course with one assignment, "shop", which has these files. */
function courseWith(files) {
  const { cwd, sh } = newCourse();
  const folder = path.join(cwd, "assignments/shop");
  const add = (more, place = folder) => cpSync(folderWith(more), place, { recursive: true });
  add(files);
  function handOut() {
    rmSync(path.join(cwd, "out"), { recursive: true, force: true });
    const { status, said } = sh("handout --out out");
    return {
      status,
      said,
      names: status === 0 ? namesIn(path.join(cwd, "out/assignments/shop")) : [],
    };
  }
  return { cwd, folder, sh, add, handOut };
}

const namesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.relative(folder, path.join(parentPath, name)))
    .sort();

describe("data files", () => {
  const SOLUTION = `import { readFileSync } from "node:fs";
export function priceOf(item: string): number {
  return Number(readFileSync(\`\${__dirname}/prices/\${item}.txt\`, "utf8"));
}`;
  const SHOP = {
    "staff/solution.ts": SOLUTION,
    "shop.test.ts": `import { readFileSync } from "node:fs";
      import { priceOf } from "./shop";
      const wanted = Number(readFileSync(__dirname + "/wanted.txt", "utf8"));
      test("reads a price", () => expect(priceOf("tea")).toBe(wanted));`,
    "prices/tea.txt": "2",
    "prices/bun.txt": "3",
    "wanted.txt": "2",
    "answers.md": "The okapi is the answer.",
    "old/2026.csv": "okapi,100",
    "old/solution-2026.ts": "// okapi",
    "notes.json": '"okapi"',
    "recording.txt": "okapi ".repeat(400_000),
  };
  const ALWAYS = ["measured.json", "shop.test.ts", "shop.ts", "starter.txt"];
  const READ = ["prices/tea.txt", "wanted.txt"];

  test("only those that are read go to a handout, the package or Classroom 50", () => {
    const { cwd, sh, handOut } = courseWith(SHOP);
    const { said, names } = handOut();
    expect(names).toEqual([...ALWAYS, ...READ].sort());
    expect(said).toContain(
      "Data prices/tea.txt, wanted.txt They do not get answers.md, notes.json,",
    );
    // The site's JSON is this same value.
    expect(textOf(cwd, "out/assignments/shop/measured.json")).not.toMatch(/okapi|answers/);

    sh("classroom50 shop --out cs1");
    const zipped = Object.keys(unzipSync(readFileSync(path.join(cwd, "cs1/gridbook.zip"))));
    expect(zipped.flatMap((name) => name.split("assignments/shop/")[1] ?? []).sort()).toEqual(
      names,
    );

    cpSync(folderWith({ "ada/shop.ts": SOLUTION }), path.join(cwd, "assignments/download"), {
      recursive: true,
    });
    writeFileSync(path.join(cwd, "scripts/prepare.js"), "");
    sh("stub");
    expect(run(process.execPath, ["dist/check-package.mjs"], { cwd }).status).toBe(0);
    const { stdout } = run("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], { cwd });
    const packed = JSON.parse(stdout)[0].files.flatMap(
      (file) => file.path.split(/^assignments\//)[1] ?? [],
    );
    // The package's data travels inside measured.json.
    expect(packed.sort()).toEqual(["shop/measured.json", "shop/shop.test.ts", "shop/shop.ts"]);
  });

  test("what the author names goes too, and follows its folder", () => {
    const { cwd, sh, add, handOut } = courseWith({
      ...SHOP,
      "menu.png": Buffer.from([137, 0, 255, 13, 10]),
      "assignment.yaml": "give:\n  - prices/\n  - ./menu.png\n",
    });
    const named = ["assignment.yaml", "menu.png", "prices/bun.txt"];
    expect(handOut().names).toEqual([...ALWAYS, ...READ, ...named].sort());
    expect([...readFileSync(path.join(cwd, "out/assignments/shop/menu.png"))]).toEqual([
      137, 0, 255, 13, 10,
    ]);

    add({ "prices/jam.txt": "4" });
    expect(handOut().names).toContain("prices/jam.txt");
    add(
      { "shop.ts": SOLUTION.replace("return", 'readFileSync("prices/jam.txt"); return') },
      path.join(cwd, "out/assignments/shop"),
    );
    expect(sh("grade shop", "out/gridbook.js").said).toContain("1/1");
  });

  test("one that only a hidden check reads stays behind, and still counts", () => {
    const { sh, handOut } = courseWith({
      ...SHOP,
      "staff/hidden.test.ts": `import { priceOf } from "../shop";
        test("reads another", () => expect(priceOf("bun")).toBe(3));`,
    });
    expect(handOut().names).toEqual([...ALWAYS, ...READ].sort());
    expect(sh("grade shop --solution").said).toContain("2/2");
  });

  test("a test that needs a file without reading it is refused, until that is named", () => {
    const { add, handOut } = courseWith({
      "staff/solution.ts": `import { readdirSync } from "node:fs";
        export const count = (name: string): number => readdirSync(name).length;`,
      "shop.test.ts":
        'import { count } from "./shop"; test("counts", () => expect(count("prices")).toBe(2));',
      "prices/tea.txt": "2",
      "prices/bun.txt": "3",
    });
    expect(handOut().said).toMatch(/counts" needs a file that nothing reads.* prices\/bun.txt/);
    add({ "assignment.yaml": "give: [prices]" });
    expect(handOut().names).toContain("prices/bun.txt");
  });

  test("a class run's output is never given, even in a folder that is", () => {
    const { cwd, sh, add, handOut } = courseWith({ ...SHOP, "assignment.yaml": "give: [prices]" });
    add({ "ada.ts": SOLUTION }, path.join(cwd, "in"));
    expect(sh("grade-class shop in --out assignments/shop/prices/grades").status).toBe(0);
    expect(handOut().names).toEqual(
      [...ALWAYS, ...READ, "assignment.yaml", "prices/bun.txt"].sort(),
    );
    expect(textOf(cwd, "out/assignments/shop/measured.json")).not.toContain("grades");

    add({ "assignment.yaml": "give: [prices/grades/grades.csv]" });
    expect(handOut().said).toContain("which a class run wrote, and that is never given");
    add({ "assignment.yaml": "" });
    expect(sh("grade-class shop in --out assignments/shop").status).toBe(0);
    expect(handOut().said).toContain("A class run has written its grades among the files");
  });

  test.each([
    ["give: [wantd.txt]", "Did you mean wanted.txt?"],
    ["give: [staff/solution.ts]", "nothing in staff is ever given"],
    ["give: [../course.yaml]", "neither in the assignment's folder nor a class"],
    ["give: [recording.txt]", "recording.txt is over 1 MB"],
    ["give: wanted.txt", "line 1: Write a list of files"],
    ["\ngiven: [wanted.txt]", 'line 2: There is no key "given" here. Did you mean give?'],
  ])("the settings %j are refused", (text, message) => {
    const { status, said } = courseWith({ ...SHOP, "assignment.yaml": text }).handOut();
    expect([status, said]).toEqual([2, expect.stringContaining(message)]);
  });
});

describe("an answer in what students would get", () => {
  const TOTAL = `export function total(prices: number[], off: number): number {
    let sum = 0;
    for (const price of prices) sum += price;
    return sum - off;
  }`;
  const testOf = (expected, imports = "") => `${imports}
    import { total } from "./shop";
    test.each([[[1, 2], 0], [[5, 9, 4], 3]])("adds %j", (list, off) => expect(total(list, off)).toBe(${expected}));`;
  const WRITTEN_OUT = "off ? 15 : 3";
  const FOLD = "list.reduce((a, b) => a + b, -less)";
  const STACK = "items: number[] = []; push(n: number): number { return this.items.push(n); }";

  test.each([
    [
      "a helper with other names, and its parameters in another order",
      {
        "model.ts": `export const fold = (less: number, list: number[]) => ${FOLD};`,
        "shop.test.ts": testOf("fold(off, list)", 'import { fold } from "./model";'),
      },
      "model.ts",
      "fold, in model.ts, gives the results of total",
    ],
    [
      "a function in the test file",
      {
        "shop.test.ts": testOf("fold(list, off)", `function fold(list, less) { return ${FOLD}; }`),
      },
      "shop.test.ts",
      "fold, in shop.test.ts, gives the results of total",
    ],
    [
      "a CommonJS helper that is not exported",
      {
        "model.js": `function fold(list, less) { return ${FOLD}; }\nmodule.exports = { isRight: (n, ...all) => n === fold(...all) };`,
        "shop.test.ts": testOf(WRITTEN_OUT, 'require("./model");'),
      },
      "model.js",
      "fold, in model.js, gives the results of total",
    ],
    [
      "an exported class that no test is about",
      {
        "staff/solution.ts": `export class Till { ring(list: number[], less: number) { return ${FOLD}; } }\n${TOTAL}`,
      },
      "Till",
      "Till.ring, in shop.ts, gives the results of total",
    ],
    [
      "such a class, to which the solution leaves part of its work",
      {
        "staff/solution.ts": `export class Till { sum = 0; add(n: number) { this.sum += n; } }
          export function total(prices: number[], off: number): number {
            const till = new Till();
            for (const price of prices) till.add(price);
            return till.sum - off;
          }`,
      },
      "Till",
      "leaves part of its work to the class Till",
    ],
    [
      "a model of a graded class",
      {
        "staff/solution.ts":
          "export class Stack { size = 0; push(n: number): number { return ++this.size; } }",
        "model.ts": `export class Model { ${STACK} }`,
        "shop.test.ts": `import { Model } from "./model"; import { Stack } from "./shop";
          describe("Stack", () => test("push", () => expect(new Stack().push(4)).toBe(new Model().push(4))));`,
      },
      "model.ts",
      "Model, in model.ts, has every graded method of Stack",
    ],
  ])("is refused until it is named: %s", (_, files, holder, evidence) => {
    const { sh, add, handOut } = courseWith({
      "staff/solution.ts": TOTAL,
      "shop.test.ts": testOf(WRITTEN_OUT),
      ...files,
    });
    const { status, said } = handOut();
    expect([status, said]).toEqual([2, expect.stringContaining(evidence)]);
    expect(said).toContain(`give: [${holder}]`);
    expect(sh("verify shop --quick").said).toContain(evidence);

    add({ "assignment.yaml": `give: [${holder}]` });
    expect(handOut().status).toBe(0);
  });

  test("helpers, errors and classes that only hold data are no answer", () => {
    const { sh, handOut } = courseWith({
      "staff/solution.ts": `export class Empty extends Error { constructor(n: number) { super("Only " + n); } }
        export class Line { constructor(public price: number) {} }
        ${TOTAL.replace("+= price", "+= new Line(price).price")}`,
      "cases.ts": `export const copy = (list: number[]) => [...list];
        export function spin(list: number[]) { while (list) {} }`,
      "shop.test.ts": testOf(WRITTEN_OUT, 'import "./cases";'),
    });
    sh("stub shop");
    expect(handOut()).toMatchObject({ status: 0, said: expect.stringContaining("Given cases.ts") });
  });
});

describe("code and tests", () => {
  const SOLUTION = `function cost(items) { return items.reduce((s, i) => s + { tea: 2, bun: 3 }[i], 0); }
module.exports = { cost };`;
  const SHOP = {
    "staff/solution.js": SOLUTION,
    "prices.js": "module.exports = { tea: 2, bun: 3 };",
    "shop.test.js": `const prices = require('./prices');
const { cost } = require('./shop');
describe('cost', () => { test('adds', () => expect(cost(['tea', 'bun'])).toBe(prices.tea + prices.bun)); });`,
  };
  const using = (file) => `const prices = require('${file}');
function cost(items) { return items.reduce((s, i) => s + prices[i], 0); }
module.exports = { cost };`;

  test("a student may import a file that was handed out, though the reference does not", () => {
    const { cwd, sh, add, handOut } = courseWith({
      ...SHOP,
      "lib/menu.js": 'module.exports = require("../prices");',
      "page.js": "document.title = 'Shop';",
      "kept.js": SHOP["prices.js"],
      "assignment.yaml": "give: [lib/menu.js, page.js]",
    });
    handOut();
    const scoreWith = (source, bin) => {
      add({ "mine.js": source }, cwd);
      return /Score (\S+)/.exec(sh("grade shop --file mine.js", bin).said)[1];
    };
    for (const bin of ["bin/gridbook.js", "out/gridbook.js"]) {
      const scores = ["./prices", "./lib/menu", "./kept"].map((file) =>
        scoreWith(using(file), bin),
      );
      expect(scores).toEqual(["1/1", "1/1", "0/1"]);
    }

    add(
      { "shop.test.js": `${SHOP["shop.test.js"]}\n// Edited.` },
      path.join(cwd, "out/assignments/shop"),
    );
    expect(scoreWith(using("./lib/menu"), "out/gridbook.js")).toBe("1/1");
  });

  test("a second test file is refused by name, and counts once it is imported", () => {
    const { sh, add } = courseWith(SHOP);
    expect(sh("grade shop --solution").said).toContain("1/1");
    add({
      "more.test.js":
        'test("cost of a bun", () => expect(require("./shop").cost(["bun"])).toBe(3));',
    });
    expect(sh("grade shop --solution").said).toMatch(
      /more.test.js has tests that would not be graded.* tests: \[shop.test.js, more.test.js\]/,
    );
    add({ "shop.test.js": `${SHOP["shop.test.js"]}\nrequire("./more.test");` });
    expect(sh("grade shop --solution").said).toContain("2/2");
  });

  test("a second --tests is refused by name", () => {
    const { status, said } = newCourse().sh(
      "new-assignment a --tests one.js --tests two.js --solution a.js",
    );
    expect([status, said]).toEqual([2, expect.stringContaining("give their folder with --from")]);
  });

  test("an edited starter is refused by name, and left as it is", () => {
    const { folder, sh, add, handOut } = courseWith(SHOP);
    add({ "shop.js": "// Start here." });
    expect(handOut().said).toContain("assignments/shop/shop.js differs from the starter file");
    expect(textOf(folder, "shop.js")).toBe("// Start here.");
    sh("stub shop --replace");
    expect(handOut().status).toBe(0);
  });
});
