import { alikePage } from "../src/alike/alike-page";
import { Likeness } from "../src/alike/likeness";

const STATEMENTS = [
  "if (total > #) { total -= items[#]; }",
  "for (let at = #; at < items.length; at++) { total += items[at] * #; }",
  "while (total % # !== 0) { total++; }",
  "items.push(Math.max(total, #) + #);",
  "total = items.filter((item: number) => item > #).length + total;",
];

/** Synthetic functions. Each seed gives other statements and numbers. */
function functionsOf(seed: number, count = 4): string[] {
  let state = seed * 7919 + 1;
  const next = (bound: number): number => (state = (state * 48271) % 2147483647) % bound;
  return Array.from({ length: count }, (_, n) => {
    const body = [0, 1, 2, 3].map(() => STATEMENTS[next(5)].replace(/#/g, () => `${next(50)}`));
    return `export function task${n}(items: number[]): number {\n  let total = 0;\n  ${body.join("\n  ")}\n  return total;\n}\n`;
  });
}

const fileOf = (seed: number, count?: number): string => functionsOf(seed, count).join("");
const others = (count: number): string[] =>
  Array.from({ length: count }, (_, n) => fileOf(100 + n));
const who = (n: number) => ({ id: `${n}`, name: `Student ${n}`, page: `feedback/${n}.html` });
const ORIGINAL = fileOf(1);

function classOf(sources: string[], starter = ""): Likeness {
  const likeness = new Likeness(starter);
  sources.forEach((source, n) => likeness.add(who(n), source));
  return likeness;
}

const clustersIn = (likeness: Likeness): number[][] =>
  likeness.findings().clusters.map((links) => {
    const authors = links.flatMap(({ left, right }) => [...left.authors, ...right.authors]);
    return [...new Set(authors.map(({ id }) => Number(id)))].sort((a, b) => a - b);
  });

describe.each([3, 30])("in a class of %i", (size) => {
  test.each(
    Object.entries({
      identical: ORIGINAL,
      renamed: ORIGINAL.replace(/total/g, "sum").replace(/items/g, "xs"),
      reformatted: ORIGINAL.replace(/\{ (.*) \}/g, "\r\n$1").replace(/;\n/g, "\n\n"),
      recommented: ORIGINAL.replace(/;\n/g, "; // mine\n"),
      "type-stripped": ORIGINAL.replace(/: number(\[\])?/g, ""),
      reordered: functionsOf(1).reverse().join(""),
      "slightly broken": `${ORIGINAL}function more( {\n`,
    }),
  )("a copy that is %s is the only pair", (_, copy) => {
    expect(clustersIn(classOf([ORIGINAL, copy, ...others(size - 2)]))).toEqual([[0, 1]]);
  });
});

test("methods may be reordered, and fields renamed", () => {
  const methods = functionsOf(1).map((text) =>
    text.replace("export function ", "").replace("let ", "").replace(/total/g, "this.total"),
  );
  const original = `export class Tally {\n${methods.join("")}}`;
  const copy = `export class Tally {\n${methods.reverse().join("")}}`.replace(/total/g, "sum");
  expect(classOf([original, copy]).findings().clusters).toMatchObject([[{ share: 1 }]]);
});

test("a copy of a single function is found, even if it does not parse", () => {
  const single = fileOf(1, 3).replace(/ {2}return total;\n\}\n.*\n.*\n/g, "");
  for (const source of [single, single.replace("= 0;", "= = 0;")])
    expect(clustersIn(classOf([source, source.replace(/total/g, "sum"), fileOf(2, 1)]))).toEqual([
      [0, 1],
    ]);
});

test.each([
  [3, 3],
  [10, 12],
  [10, 100],
])("a ring of %i in %i is one cluster", (ring, size) => {
  const likeness = classOf([...Array(ring).fill(ORIGINAL), ...others(size - ring)]);
  expect(clustersIn(likeness)).toEqual([[...Array(ring).keys()]]);
  expect(alikePage("Task", likeness).html.match(/<h2>.*?<\/h2>/g)).toEqual([
    `<h2>A cluster of ${ring}, 100% alike</h2>`,
  ]);
});

test("the starter is no evidence", () => {
  const starter = fileOf(9, 20);
  const sources = [starter, starter, starter + fileOf(2, 1), starter + fileOf(3, 1)];
  expect(clustersIn(classOf(sources, starter))).toEqual([]);
  expect(clustersIn(classOf(sources))).toEqual([[0, 1, 2, 3]]);
});

test("what most students write is no evidence", () => {
  expect(clustersIn(classOf([...Array(20).fill(ORIGINAL), ...others(10)]))).toEqual([]);
});

test("where everyone has a twin, popular answers are left out and the page says so", () => {
  const sources = Array.from({ length: 36 }, (_, n) => fileOf(n % 3));
  const { html, count } = alikePage("Task", classOf(sources));
  expect([count, html.includes("a match says very little")]).toEqual([0, true]);
});

test("equal files that stop early are no evidence", () => {
  expect(clustersIn(classOf([fileOf(1, 1), fileOf(1, 1), ...others(5)]))).toEqual([]);
});

test("a team is one submission, however large", () => {
  const likeness = classOf(others(3));
  for (let n = 10; n < 22; n++) likeness.add({ ...who(n), team: "a" }, ORIGINAL);
  expect(clustersIn(likeness)).toEqual([]);
  likeness.add(who(30), ORIGINAL);
  expect(alikePage("Task", likeness).html).toContain("A pair, 100% alike");
});

test("the order of adding makes no difference", () => {
  const sources = [...Array(4).fill(ORIGINAL), fileOf(100), ...others(25)];
  const backwards = new Likeness("");
  for (const n of [...sources.keys()].reverse()) backwards.add(who(n), sources[n]);
  const expected = alikePage("Task", classOf(sources));
  expect(expected.count).toBe(2);
  expect(alikePage("Task", backwards)).toEqual(expected);
});

test("odd files hide no copy, and one that is cut short is named", () => {
  const odd = [
    "let a = 1;\n".repeat(100_000),
    "",
    "",
    "\0`/*",
    `x = ${"(".repeat(10_000)}1${")".repeat(10_000)};`,
    `x = 1${"+1".repeat(3_000)};`,
    "{".repeat(10_000),
  ];
  const likeness = classOf([...odd, ORIGINAL, ORIGINAL]);
  expect(clustersIn(likeness)).toEqual([[7, 8]]);
  expect(alikePage("Task", likeness).html).toMatch(/were compared for <a [^>]*>Student 0</);
  expect(alikePage("Task", classOf([])).count).toBe(0);
});

test("the page marks shared lines only, and keeps text as text", () => {
  const likeness = classOf([`${ORIGINAL}alert("<script>");`]);
  likeness.add({ ...who(1), name: "<img src=x>" }, ORIGINAL);
  const { html } = alikePage("Task", likeness);
  expect(html).toContain('<pre data-line="2"><mark>  let total = 0;</mark></pre>');
  expect(html).toContain('<pre data-line="33">alert(&quot;&lt;script>');
  expect(html).not.toMatch(/<script|<img/);
});

test("the page is bounded, and says what it left off", () => {
  const { html, count } = alikePage("Task", classOf([...others(205), ...others(205)]));
  expect(count).toBe(200);
  expect(html).toContain("Left off: 5 more");
  expect(html.match(/<details/g)).toHaveLength(60);
});
