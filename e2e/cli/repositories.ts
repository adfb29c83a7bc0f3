// Small synthetic repositories, one for each way in which courses lay out an assignment.
// `files` is the repository as its author keeps it, and `right` has a finished version of each
// student's file. Each of the `mistakes` is one edit to that.

const manifest = (contents) => JSON.stringify(contents);

export const MOCHA = {
  runner: "mocha",
  files: {
    "package.json": manifest({
      scripts: { test: "mocha --require test/support/setup.js" },
      devDependencies: { chai: "^4.0.0", mocha: "^11.0.0", sinon: "^21.0.0" },
    }),
    "README.md": `# The till

Mend the till, and finish the receipt. Then answer the questions in questions.md.

## src/till.js

\`total\` has a bug.

<details><summary>A hint</summary>Count from 0.</details>
`,
    "questions.md": "# Questions\n\n1. What was the bug?\n",
    "src/till.js": `// Adds up a list of prices. Something is wrong here.
function total(prices) {
  let sum = 0;
  for (let i = 1; i < prices.length; i++) sum += prices[i];
  return sum;
}

// Throws a RangeError if too little was paid.
function change(price, paid) {}

module.exports = { total, change };
`,
    "src/receipt.js": "",
    "test/support/setup.js": "global.expect = require('chai').expect;\n",
    "test/tillTest.js": `const { total, change } = require("../src/till");
describe("total", function () {
  before(function () { this.prices = [2, 3]; });
  it("adds prices", function () { expect(total(this.prices)).to.equal(5); });
  it("of nothing is 0", () => { expect(total([])).to.be.a("number").and.equal(0); });
  xit("is skipped", () => { expect(1).to.equal(2); });
});
context("change", () => {
  it("is what is left", () => { expect(change(3, 5)).to.deep.equal({ coins: [2] }); });
  it("needs enough", () => { expect(() => change(5, 3)).to.throw(RangeError, /too little/); });
});
`,
    "test/receiptTest.js": `const sinon = require("sinon");
const receipt = require("../src/receipt");
describe("printLater", () => {
  afterEach(() => sinon.restore());
  it("waits a second", () => {
    const clock = sinon.useFakeTimers();
    const print = sinon.spy();
    receipt.printLater([1, 2], print);
    clock.tick(999);
    sinon.assert.notCalled(print);
    clock.tick(1);
    sinon.assert.calledOnceWithExactly(print, "2 items");
  });
  it("calls back", (done) => { receipt.printLater([], () => done(), 1); });
});
`,
  },
  right: {
    "src/till.js": `function total(prices) {
  let sum = 0;
  for (let i = 0; i < prices.length; i++) sum += prices[i];
  return sum;
}

function change(price, paid) {
  if (paid < price) throw new RangeError("too little");
  return { coins: [paid - price] };
}

module.exports = { total, change };
`,
    "src/receipt.js": `exports.printLater = function (items, print, ms = 1000) {
  setTimeout(() => print(items.length + " items"), ms);
};
`,
  },
  mistakes: [
    ["new RangeError", "new Error"],
    ["[paid - price]", "paid - price"],
    ["ms = 1000", "ms = 500"],
    ["{ total, change }", "{ total }"],
    ["let sum = 0;", "let sum = 0; }"],
  ],
};

export const SCRIPTS = {
  runner: "mocha",
  files: {
    "package.json": manifest({ scripts: { test: "mocha" } }),
    "index.js": "// Declare city, LIMIT, shout and raiseLimit here.\n",
    "test/helpers.js": `const fs = require("fs");
const path = require("path");
const vm = require("vm");
global.expect = require("chai").expect;
global.js = fs.readFileSync(path.resolve(__dirname, "..", "index.js"), "utf8");
vm.runInThisContext(js);
`,
    "test/indexTest.js": `describe("index.js", () => {
  it("has a city", () => { expect(city).to.equal("Oslo"); });
  it("declares the limit with const", () => { expect(js).to.match(/const LIMIT/); });
  it("has a comment", () => { expect(js).to.match(/\\/\\/ loud/); });
  it("shouts", () => { expect(shout("hi")).to.equal("HI"); });
  it("shouts with no loop", () => { expect(shout.toString()).not.to.match(/\\bfor\\b/); });
  it("leaves a global behind", () => { shout("a"); expect(last).to.equal("a"); });
  it("cannot raise the limit", () => {
    expect(raiseLimit).to.throw("Assignment to constant variable.");
  });
});
`,
  },
  right: {
    "index.js": `var city = "Oslo";
const LIMIT = 3;
function shout(text) {
  // loud
  last = text;
  return text.toUpperCase();
}
function raiseLimit() { LIMIT = 4; }
`,
  },
  mistakes: [
    ["const LIMIT", "let LIMIT"],
    ["// loud", "for (;;) break;"],
    ["last = text", "let last = text"],
    ["var city", '"use strict"; var city'],
  ],
};

export const REWIRE = {
  runner: "jest",
  files: {
    "package.json": manifest({ scripts: { test: "jest" }, jest: { resetMocks: true } }),
    "game.js": "const lives = 0;\n",
    "game.test.js": `const game = require("rewire")("./game");
const roll = jest.fn();
test("starts with three lives", () => { expect(game.__get__("lives")).toBe(3); });
test("a six wins", () => {
  game.__set__("roll", roll.mockReturnValue(6));
  expect(game.__get__("play")()).toBe("won");
});
test("rolls once", () => {
  game.__get__("play")();
  expect(roll).toHaveBeenCalledTimes(1);
});
`,
  },
  right: {
    "game.js": `const lives = 3;
function roll() { return 1; }
function play() { return roll() === 6 ? "won" : "lost"; }
`,
  },
  mistakes: [
    ["lives = 3", "life = 3"],
    ["return roll()", "roll(); return roll()"],
  ],
};

export const JASMINE = {
  runner: "jasmine",
  files: {
    "SpecRunner.html": `<script src="https://example.com/jasmine.js"></script>
<script src="src/films.js"></script>
<script src="src/shelf.js"></script>
<script src="tests/shelf.spec.js"></script>`,
    "src/films.js": `const films = [\n${[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((n) => `  { title: "Part ${n}", year: ${1990 + n} },\n`).join("")}];\n`,
    "src/shelf.js": "function titles(list) {}\n\nclass Shelf {}\n",
    "tests/shelf.spec.js": `describe("titles", () => {
  it("gives each title", () => {
    expect(titles(films.slice(0, 2))).toEqual(["Part 1", "Part 2"]);
    expect(titles(films)).toHaveSize(10);
  });
  it("uses map", () => {
    const list = [{ title: "A" }];
    spyOn(list, "map").and.callThrough();
    titles(list);
    expect(list.map).toHaveBeenCalledWith(jasmine.any(Function));
  });
});
describe("Shelf", () => {
  beforeEach(function () { this.shelf = new Shelf(); });
  it("starts empty", function () { expect(this.shelf.isEmpty()).toBeTrue(); });
  it("refuses nothing", function () {
    expect(() => this.shelf.add()).toThrowError(TypeError, "no film");
  });
  it("finds a film", async function () {
    this.shelf.add({ title: "A" });
    await expectAsync(this.shelf.find("A")).toBeResolvedTo({ title: "A" });
  });
});
`,
  },
  right: {
    "src/shelf.js": `function titles(list) {
  return list.map((film) => film.title);
}

class Shelf {
  films = [];
  isEmpty() { return this.films.length === 0; }
  add(film) {
    if (!film) throw new TypeError("no film");
    this.films.push(film);
  }
  async find(title) { return this.films.find((film) => film.title === title); }
}
`,
  },
  mistakes: [
    ["list.map(", "Array.from(list, "],
    ["length === 0", "length === 0 && 1"],
    ['"no film"', '"no film!"'],
    ["push(film)", "push({ ...film, year: undefined })"],
  ],
};

export const VITEST = {
  runner: "vitest",
  files: {
    "package.json": manifest({ type: "module", scripts: { test: "vitest run" } }),
    "src/counter.js": "export let count = 0;\n\nexport function bump() {}\n",
    "src/clock.js": 'export const today = () => "Monday";\n',
    "src/greet.js": 'import { today } from "./clock.js";\n\nexport function greet(name) {}\n',
    "tests/first.test.js": `import { expect, it } from "vitest";
import * as counter from "../src/counter.js";
it("counts from 0", () => { counter.bump(); expect(counter.count).toBe(1); });
`,
    "tests/second.test.js": `import { describe, expect, test, vi } from "vitest";
import { greet } from "../src/greet.js";
const counter = await import("../src/counter.js");
vi.mock("../src/clock.js", () => ({ today: () => "Friday" }));
test("has a counter of its own", () => { counter.bump(); expect(counter.count).to.equal(1); });
describe("greet", () => {
  test.each(["Ann", "Bo"])("greets %s", (name) => {
    expect(greet(name)).toBe(\`Happy Friday, \${name}\`);
  });
  test("logs once", () => {
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    greet("Cy");
    expect(log).toHaveBeenCalledOnce();
  });
});
`,
  },
  right: {
    "src/counter.js": "export let count = 0;\n\nexport function bump() {\n  count++;\n}\n",
    "src/greet.js": `import { today } from "./clock.js";

export function greet(name) {
  console.log(name);
  return \`Happy \${today()}, \${name}\`;
}
`,
  },
  mistakes: [
    ["count++", "count += 2"],
    ["${today()}", "Monday"],
    ["console.log(name);", ""],
  ],
};

export const PACKAGES = {
  runner: "jest",
  files: {
    "package.json": manifest({ scripts: { test: "jest" } }),
    "spell.js": 'const { distance } = require("fastest-levenshtein");\n',
    "__tests__/spell.js": `const acorn = require("acorn");
const { nearest } = require("../spell");
test("finds the nearest word", () => { expect(nearest("cst", ["dog", "cat"])).toBe("cat"); });
test("is an arrow function", () => {
  const [{ expression }] = acorn.parse(\`(\${nearest})\`, { ecmaVersion: 2022 }).body;
  expect(expression.type).toBe("ArrowFunctionExpression");
});
`,
  },
  right: {
    "spell.js": `const { distance } = require("fastest-levenshtein");
const nearest = (word, words) => { return words.sort((a, b) => distance(word, a) - distance(word, b))[0]; };
module.exports = { nearest };
`,
  },
  mistakes: [
    ["(word, words) =>", "function (word, words)"],
    ["[0]", "[1]"],
  ],
};

export const REPOSITORIES = { MOCHA, SCRIPTS, REWIRE, JASMINE, VITEST, PACKAGES };

/** The repository with some of its files replaced. */
export const answered = ({ files, right }, changes = right) => ({ ...files, ...changes });

export const withMistake = ({ right }, [from, to]) =>
  Object.fromEntries(
    Object.entries(right).map(([name, text]) => [name, text.replace(from, () => to)]),
  );
