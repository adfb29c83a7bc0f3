import { Program } from "@gridbook/source";
import fs from "node:fs";
import path from "node:path";
import { folderWith, RIGHT, runOn, STARTER, THROW, work, WRONG, zipOf } from "./fixture";

const MINE = "lights-out.ts";
const SCRAP = "export function toggleLights() { return; } // scores 10";
const RICH = "{\\rtf1 toggleLights}";
const nest = (depth) => zipOf(depth === 1 ? { [MINE]: RIGHT } : { "in.zip": nest(depth - 1) });

const classOf = (files) =>
  folderWith(Object.fromEntries(Object.entries(files).map(([name, text]) => [`a/${name}`, text])));
/** Beside a second student, so that the folder is not taken for a wrapper. */
async function resultIn(folder) {
  fs.mkdirSync(path.join(folder, "b"));
  return (await runOn(folder)).rows[0].result;
}

afterEach(() => jest.restoreAllMocks());

test.each([
  [{ [MINE]: "let let" }, 0],
  [{ [`assignments/x/${MINE}`]: STARTER, "assignments/x/staff/solution.ts": RIGHT }, 0],
  [{ [MINE]: STARTER, "oracle.ts": RIGHT, "settings-1.ts": RIGHT }, 0],
  [{ [MINE]: STARTER, "homework.ts": WRONG }, 93],
  [{ [MINE]: STARTER, "model.ts": RIGHT }, 100],
  [{ [MINE]: "", "lights.ts": RIGHT }, 100],
  [{ [MINE]: RIGHT, [`backup/${MINE}`]: RIGHT }, 100],
  [{ [MINE]: RIGHT + `// ${THROW}\n`.repeat(3), "scratch.ts": SCRAP }, 100],
  [{ [MINE]: work(10, 1), "notes.ts": `/* ${RIGHT} */` }, 10],
  [{ [MINE]: RIGHT, "screenshots.zip": "" }, 100],
  [{ [MINE]: RIGHT, "lights-out.txt": RICH }, 100],
  [{ [MINE]: RIGHT, "lights-out.txt": "I found toggleLights hard." }, 100],
  [{ "homework.ts": RIGHT, [MINE]: RICH, "old.ts": "toggleLights ((" }, 100],
  [{ [MINE]: RIGHT, "lights-out.js": WRONG }, 100],
  [{ [MINE]: work(10, 1), "lights-out.js": RIGHT }, `several candidates: lights-out.js, ${MINE}`],
  [{ [MINE]: work(10, 1), "lights.ts": RIGHT }, `several candidates: ${MINE}, lights.ts`],
  [{ [MINE]: RIGHT, "lights-out-2.ts": WRONG }, `several candidates: lights-out-2.ts, ${MINE}`],
  [{ [MINE]: STARTER, "work.zip": "not a zip" }, "work.zip was refused: it is damaged"],
  [{ [MINE]: RICH, "scratch.ts": SCRAP }, "is a rich text document"],
  [{ "work.zip": "not a zip" }, "work.zip was refused: it is damaged, or is not a zip archive."],
  [{ "work.zip": nest(4) }, "work.zip/in.zip/in.zip/in.zip was refused: one student may have 20"],
  [{ "work.zip": zipOf({ [`../${MINE}`]: RIGHT }) }, "points outside the archive"],
  [{ ".DS_Store": "" }, `no file named ${MINE}`],
  [{ [MINE]: " ".repeat(1_000_001) }, `${MINE} is larger than 1 MB.`],
  [{ "LightsOut.java": "class LightsOut {}" }, `no file named ${MINE}, only LightsOut.java`],
  [{ "life.ts": "export function main() { return; }" }, `no file named ${MINE}, only life.ts`],
  [{ "a.tar.gz": "" }, `no file named ${MINE}, only a.tar.gz`],
  [{ [MINE]: "%PDF-1.7" }, `${MINE} is a PDF, not TypeScript.`],
])("the file to grade, or the reason (%#)", async (files, result) => {
  expect(await resultIn(classOf(files))).toEqual(
    typeof result === "string" ? expect.stringContaining(result) : result,
  );
});

test("a scrap is never graded in place of a file with a syntax error", async () => {
  const result = await resultIn(classOf({ [MINE]: `${RIGHT}}`, "scratch.ts": SCRAP }));
  expect(`${result}`).toMatch(/^100$|^several candidates/);
});

test("a link is not followed", async () => {
  const folder = classOf({ "readme.md": "" });
  fs.symlinkSync(path.join(folderWith({ right: RIGHT }), "right"), path.join(folder, "a", MINE));
  expect(await resultIn(folder)).toBe(`no file named ${MINE}, only ${MINE} (a link), readme.md`);
});

test("a OneDrive file, which readdir calls a link, is graded", async () => {
  jest.spyOn(fs.Dirent.prototype, "isFile").mockReturnValue(false);
  expect(await resultIn(classOf({ [MINE]: RIGHT }))).toBe(100);
});

jest.mock("@gridbook/source", () => {
  const real = jest.requireActual("@gridbook/source");
  return { ...real, Program: jest.fn((...args) => new real.Program(...args)) };
});

test("a lone candidate is not parsed", async () => {
  Program.mockClear();
  const { rows } = await runOn(folderWith({ "a.ts": RIGHT, [`b/${MINE}`]: WRONG, "b/x.ts": "" }));
  expect([rows.map(({ result }) => result), Program.mock.calls]).toEqual([[100, 93], []]);
});
