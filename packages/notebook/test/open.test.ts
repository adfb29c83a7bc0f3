import { readAssignmentFolder } from "@gridbook/course";
import { gradeDirectly } from "@gridbook/course/direct";
import { outlineOf } from "@gridbook/course/starter";
import fc from "fast-check";
import { readFileSync } from "node:fs";
import path from "node:path";
import { HELPERS, holds, join } from "../src/browser/cells";
import { afterReset } from "../src/browser/work/reset";
import { splitFile } from "../src/browser/work/split";

const folder = readAssignmentFolder(path.join(__dirname, "../../../assignments/lights-out"));
const reference = readFileSync(path.join(folder.path, "staff/solution.ts"), "utf8");
const { preamble, functions } = outlineOf(reference);
const cells = [{ name: HELPERS, starter: preamble, comment: "" }, ...functions].map((cell) => ({
  ...cell,
  file: "lights-out.ts",
  points: 0,
}));
const indexOf = (name) => cells.findIndex((cell) => cell.name === name);

function roundTrip(file) {
  const { texts, layout } = splitFile(cells, file);
  return join(cells, texts, JSON.parse(JSON.stringify(layout)));
}

async function verdicts(source) {
  const report = await gradeDirectly({ folder, source, file: "", seed: 1, withoutReference: true });
  return report.functions.flatMap(({ checks }) => checks.map(({ status }) => status));
}

const [top, ...bodies] = reference.trimEnd().split(/\n\n(?=\/\*\*\n|function )/);
const EXTRAS = [
  "// A remark.",
  "/* An old try:\n\nexport function printBoard() {}\n*/",
  "/** Mine. */\nfunction twice(n: number) {\n  return 2 * n;\n}",
  "const HELP = `\nexport function main() {\n\n\n}`;",
  "interface Spot {\n  row: number;\n}",
  "const CELLS = SIZE * SIZE;",
  "const PRESSES = CELLS / 2;",
  "console.log(1); // trying",
];
const DAMAGE = [
  (text) => text.replace(/^\/\*\*[^]*?\*\/\n/, ""),
  (text) => text.replace(/^ +/gm, ""),
  (text) => text.replace(/\n\}$/, "\n  return 7;\n}"),
  (text) => text.replace(/\}$/, ""),
  (text) => `${text}\n}`,
  (text) => `${text}\n/* unfinished`,
  (text) => text.replace("export ", ""),
  (text) => text.replace(/\n\}$/, '\n  print("open);\n}'),
];

const piecesArb = fc
  .record({
    extras: fc.subarray(EXTRAS),
    damage: fc.array(fc.tuple(fc.nat(bodies.length - 1), fc.constantFrom(...DAMAGE)), {
      maxLength: 3,
    }),
  })
  .chain(({ extras, damage }) => {
    const own = [...bodies];
    for (const [at, spoil] of damage) own[at] = spoil(own[at]);
    return fc.shuffledSubarray([...own, ...extras], { minLength: own.length + extras.length });
  });
const gapArb = fc.constantFrom("\n", "\n\n", "\n \n\n", " \n");

test("Open then Download gives back the very same file, however it is ordered or broken", () => {
  fc.assert(
    fc.property(piecesArb, gapArb, fc.boolean(), (pieces, gap, isWindows) => {
      const file = `${[top, ...pieces].join(gap).trimEnd()}\n`;
      const { source, texts, places } = roundTrip(isWindows ? file.replaceAll("\n", "\r\n") : file);
      expect(source).toBe(file);
      texts.forEach((text, at) => expect(source.substr(places[at].offset, text.length)).toBe(text));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("with a function left out or there twice, it keeps every line and every verdict", async () => {
  const linesOf = (text) =>
    text
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  await fc.assert(
    fc.asyncProperty(
      piecesArb,
      fc.nat(),
      fc.nat(),
      fc.boolean(),
      async (pieces, from, to, isTwice) => {
        const chosen = pieces.filter((piece) => bodies.includes(piece));
        const piece = chosen[from % chosen.length];
        const changed = isTwice
          ? pieces.toSpliced(to % pieces.length, 0, piece)
          : pieces.filter((each) => each !== piece);
        const file = `${[top, ...changed].join("\n\n")}\n`;
        const { source } = roundTrip(file);
        const left = linesOf(source);
        for (const line of linesOf(file))
          expect(left.splice(left.indexOf(line), 1)).toEqual([line]);
        // The function that was left out gets its starter, which a check of another can then replace.
        const lacking = functions.find(
          ({ name }) => !isTwice && piece.includes(`function ${name}(`),
        );
        if (source !== file)
          expect(await verdicts(source)).toEqual(await verdicts(file + (lacking?.starter ?? "")));
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});

const bodyOf = (name) => bodies.find((body) => body.includes(`function ${name}(`));
const withAfter = (name, extra) => reference.replace(bodyOf(name), (body) => `${body}\n${extra}`);

test.each([
  ["an extra }", withAfter("toggleLights", "}"), "toggleLights"],
  ["a second copy", withAfter("printBoard", bodyOf("isSolution")), "isSolution"],
])("the error for %s is in its own function's cell", async (_, file, name) => {
  const joined = roundTrip(file);
  const { syntaxErrors } = await gradeDirectly({
    folder,
    source: joined.source,
    file: "",
    seed: 1,
  });
  expect(
    syntaxErrors.map(({ at }) => holds(joined, indexOf(name), { ...at, file: "lights-out.ts" })),
  ).toEqual([true]);
});

test("a helper goes with the function above it if that uses it, and else with the one below", () => {
  const file = withAfter("isSolution", "const below = 1;\n\nconst above = 2;").replace(
    "export function isSolution(board: boolean[][]): boolean {",
    "$&\n  below;",
  );
  const { texts } = roundTrip(file);
  expect(texts[indexOf("isSolution")]).toMatch(/const below = 1;$/);
  expect(texts[indexOf("initBoard")]).toMatch(/^const above/);
});

test("Reset keeps the helpers that other cells need, and a second Reset takes them too", () => {
  const cell = cells[indexOf("isSolution")];
  const text = `const A = 1;\nconst UNUSED = 2;\nexport function isSolution() {\n  return true;\n\n// Why.\nfunction b() { return A; }`;
  const first = afterReset(cell, text, "b();");
  expect(first).toEqual({
    text: `const A = 1;\n\n${cell.starter}\n\n// Why.\nfunction b() { return A; }`,
    kept: ["b", "A"],
  });
  expect(afterReset(cell, first.text, "b();").text).toBe(cell.starter);
});

async function scoreOf(source) {
  return (await gradeDirectly({ folder, source, file: "", seed: 1 })).score;
}

const listed = (list) => `${reference.replace(/^export (?=function)/gm, "")}\n${list}\n`;
const names = functions.map(({ name }) => name);

test.each([
  ["main", `export { ${names.join(", ")} };`, 80],
  ["main", `// Mine.\nexport {\n  ${names.join(",\n  ")},\n};`, 80],
  ["isSolution", `export { ${names.join(", ")} };`, 90],
])(
  "Reset of %s, even twice, costs only its points when exports are in a list",
  async (name, list, score) => {
    const { texts, layout } = splitFile(cells, listed(list));
    const index = indexOf(name);
    for (let times = 0; times < 2; times++) {
      texts[index] = afterReset(
        cells[index],
        texts[index],
        texts.toSpliced(index, 1).join("\n"),
      ).text;
      const { source } = join(cells, texts, layout);
      expect(source).toContain(list);
      expect(await scoreOf(source)).toBe(score);
    }
  },
);

test.each([
  ["only calls", "", true],
  ["passes on, and speaks of", '// function readInt\nconst all = [readInt, "readInt = 1"];', true],
  ["exports under that name", "function ask() {}\nexport { ask as readInt };", false],
  ["declares second in a line", "export const one = 1, readInt: Function = () => one;", false],
  ["takes out of an object", "export const {\n  readInt,\n} = { readInt() {} };", false],
  ["declares after a brace", "{\n} function readInt() {}", false],
])(
  "a function that a file %s gets its starter, unless that would be a second one",
  (_, instead, isMissing) => {
    const { texts, source } = roundTrip(reference.replace(bodyOf("readInt"), instead));
    expect(texts[indexOf("readInt")] === cells[indexOf("readInt")].starter).toBe(isMissing);
    expect(source).toContain(instead);
  },
);
