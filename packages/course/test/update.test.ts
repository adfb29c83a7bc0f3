import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { readAssignmentFolder } from "../src/assignment/folder";
import { measuredText } from "../src/assignment/load";
import { compile } from "../src/assignment/module";
import { filesIn, readAll, writeNewFiles } from "../src/disk/files";
import { applyPlan } from "../src/publish/update/apply";
import { MANIFEST, readManifest } from "../src/publish/update/manifest";
import { planUpdate } from "../src/publish/update/plan";
import { summaryOf } from "../src/publish/update/summary";
import { reconstruct } from "../src/publish/update/unrecorded";

const [WORK, STARTER, TESTS, CASES, MEASURED] = [
  "a.ts",
  "starter.txt",
  "a.test.ts",
  "cases.ts",
  "measured.json",
].map((name) => `assignments/a/${name}`);

const version = (n) => ({
  "README.md": `read\nme ${n}\n`,
  "grader/bin/gridbook.js": "start\n",
  "grader/dist/stamp": `hash\nchunk-${n}.mjs`,
  [`grader/dist/chunk-${n}.mjs`]: `chunk ${n}\n`,
  [WORK]: `starter ${n}\n`,
  [STARTER]: `starter ${n}\n`,
  [TESTS]: `tests(${n});\n`,
  [CASES]: `cases(${n});\n`,
  [MEASURED]: JSON.stringify({ from: { tests: `${n}` } }),
});

const scratch = fs.mkdtempSync(path.join(tmpdir(), "gridbook update "));
afterAll(() => fs.rmSync(scratch, { recursive: true }));
afterEach(() => jest.restoreAllMocks());
let folder;
beforeEach(() => void (folder = fs.mkdtempSync(path.join(scratch, "handout"))));

const at = (name) => path.join(folder, name);
const put = (name, text) => fs.writeFileSync(at(name), text);
const texts = () =>
  Object.fromEntries(
    Object.entries(readAll(folder, filesIn(folder)))
      .filter(([name]) => name !== MANIFEST)
      .map(([name, contents]) => [name, String(contents)]),
  );

function update(files) {
  const written = readManifest(folder) ?? reconstruct(folder, files);
  const steps = planUpdate(folder, written, files);
  const backups = applyPlan(folder, written, steps);
  return summaryOf("here", { steps, backups, added: [], dropped: [] });
}

describe("with a manifest", () => {
  beforeEach(() => void update(version(1)));

  test("our files are replaced, restored or removed, whatever their line endings", () => {
    put("README.md", "\ufeffread\r\nme 1\r\n");
    put("grader/dist/mine.mjs", "mine");
    fs.rmSync(at("grader/bin/gridbook.js"));
    update(version(2));
    expect(texts()).toEqual({ ...version(2), "grader/dist/mine.mjs": "mine" });
  });

  test("edited files stay and are named, and a second run writes nothing", () => {
    const edits = { [WORK]: "mine", "README.md": "mine", "grader/dist/chunk-1.mjs": "mine" };
    for (const name in edits) put(name, edits[name]);
    const said = update(version(2)).split("Left alone")[1];
    for (const name in edits) expect(said).toContain(name);
    expect(texts()).toEqual({ ...version(2), ...edits, "README.md.new": "read\nme 2\n" });
    const writes = jest.spyOn(fs, "writeFileSync");
    expect(update(version(2))).toContain("No file was changed");
    expect(writes).not.toHaveBeenCalled();
  });

  test("an edited offer stays too", () => {
    put("README.md", "mine");
    update(version(2));
    put("README.md.new", "also mine");
    update(version(3));
    expect(texts()).toMatchObject({ "README.md": "mine", "README.md.new": "also mine" });
  });

  test("checks stay together, until the student takes the new ones", () => {
    put(CASES, "mine");
    put(WORK, "mine");
    expect(update(version(2))).toContain("a keeps its earlier checks");
    expect(texts()).toMatchObject({ [CASES]: "mine", [TESTS]: "tests(1);\n" });
    for (const name of [CASES, TESTS]) fs.renameSync(at(`${name}.new`), at(name));
    fs.copyFileSync(at(STARTER), at(WORK));
    update(version(3));
    expect(texts()).toEqual(version(3));
  });

  test("an edit to a file that we have not changed holds nothing back", () => {
    put(CASES, "mine");
    update({ ...version(2), [CASES]: version(1)[CASES] });
    expect(texts()).toEqual({ ...version(2), [CASES]: "mine" });
  });

  test.each(["README.md", "grader/dist"])("nothing goes through a link at %s", (name) => {
    fs.renameSync(at(name), at("moved"));
    fs.symlinkSync(at("moved"), at(name));
    const moved = () => Object.entries(texts()).filter(([each]) => each.startsWith("moved"));
    const before = moved();
    expect(update(version(2))).toContain(`${name}\n    A link`);
    expect([moved(), fs.readlinkSync(at(name))]).toEqual([before, at("moved")]);
  });

  test.each([1, 2, 3, 5, 7, 9, 10])(
    "a later update finishes one that stopped at write %d",
    (stop) => {
      const rename = fs.renameSync;
      let count = 0;
      jest.spyOn(fs, "renameSync").mockImplementation((from, to) => {
        if (++count === stop) throw new Error("stopped");
        rename(from, to);
      });
      expect(() => update(version(2))).toThrow("stopped");
      update(version(3));
      expect(texts()).toEqual(version(3));
    },
  );

  test.each([
    ["<<<<<<< HEAD", "is damaged"],
    ['{"version":1,"files":{"../outside":["unknown"]}}', "is damaged"],
    ['{"version":2}', "a later Gridbook"],
  ])("the manifest %s is refused", (text, message) => {
    put(MANIFEST, text);
    expect(() => update(version(2))).toThrow(message);
    expect(texts()).toEqual(version(1));
  });
});

describe("without a manifest", () => {
  const familiar = {
    "jest.config.js":
      'module.exports = require("gridbook/dist/jest-config").suiteConfig(`${__dirname}/assignments`);\n',
  };
  beforeEach(() => writeNewFiles(folder, { ...version(1), ...familiar }));

  test("what cannot be known is kept as a backup", () => {
    put("assignments/a/notes.ts", "mine");
    update({ ...version(2), "jest.config.js": "new" });
    const unknown = [STARTER, TESTS, CASES, MEASURED, "grader/dist/chunk-1.mjs"];
    expect(texts()).toEqual({
      ...version(2),
      ...Object.fromEntries(unknown.map((name) => [`${name}.bak`, version(1)[name]])),
      "assignments/a/notes.ts": "mine",
      "jest.config.js": "new",
      "README.md": "read\nme 1\n",
      "README.md.new": "read\nme 2\n",
    });
  });

  test("starter.txt and measured.json show what has been edited", () => {
    const files = { "./a.test.ts": { code: compile(TESTS, version(1)[TESTS]) } };
    put(
      MEASURED,
      measuredText(readAssignmentFolder(at("assignments/a")), {
        slug: "a",
        suite: { files },
        modules: {},
      }),
    );
    for (const name of [WORK, TESTS]) put(name, "mine();");
    update(version(2));
    expect(texts()).toMatchObject({ [WORK]: "mine();", [TESTS]: "mine();" });
  });
});
