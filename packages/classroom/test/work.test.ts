// What is graded of a hand-in of several files, or of several attempts.
import { listFolder } from "../src/download/entries";
import { latestFile } from "../src/download/latest";
import { ASSIGNMENT, folderWith, RIGHT, THROW, WRONG, zipOf } from "./fixture";

const SEVERAL = {
  slug: "minesweeper",
  suite: { files: { "./minesweeper.test.ts": {} } },
  modules: { "./levels.json": "[]" },
  files: ["field.ts", "game.ts", "field.spec.ts"],
  exports: [
    { name: "Field", file: "field.ts", kind: "class", methods: ["reveal", "flag"] },
    { name: "main", file: "game.ts", kind: "function", isProgram: true },
    { name: "ownTests", file: "field.spec.ts", kind: "function", isScript: true },
  ],
};
const field = (reveal, flag) => `export class Field { reveal() { ${reveal} } flag() { ${flag} } }`;
const FIELD = field("return;", "return;");
const GAME = 'import { Field } from "./field";\nexport function main() { new Field(); }';
const SPEC = 'import { Field } from "./field";\ntest("a", () => {});';
const ALL = { "field.ts": FIELD, "game.ts": GAME, "field.spec.ts": SPEC };

/** The attempts come latest first, and each one's time is its index. */
function workIn(assignment, attempts, canEarnPoints) {
  const handIns = attempts.map((files, time) => ({ time, entries: listFolder(folderWith(files)) }));
  return latestFile(assignment, handIns, canEarnPoints);
}

const importing = (path, source = RIGHT) => `import helper from "${path}";\n${source}`;
const HELPER = "export default 1;";

describe("a file that the code imports comes along", () => {
  const crowd = Object.fromEntries(Array.from({ length: 250 }, (_, n) => [`a${n}.ts`, "let a;"]));

  test.each([
    ["./level-spec", "level-spec.ts", "level-spec.ts"],
    ["./game.config", "game.config.ts", "game.config.ts"],
    ["./site/util", "site/util.ts", "site/util.ts"],
    ["./lib/util", "util-1.ts", "lib/util.ts"],
    ["./util.mjs", "util.mjs", "util.mjs"],
    ["./zebra", "zebra.ts", "zebra.ts"],
  ])("%s, handed in as %s", async (specifier, file, name) => {
    const extra = { ...crowd, [file]: HELPER };
    const one = await workIn(ASSIGNMENT, [{ "lights-out.ts": importing(specifier), ...extra }]);
    expect(one.files).toEqual({ "lights-out.ts": importing(specifier), [name]: HELPER });

    const assigned = { "field.ts": importing(specifier, FIELD), "game.ts": GAME };
    const several = await workIn(SEVERAL, [{ ...assigned, ...extra }]);
    expect(several.files).toEqual({ ...assigned, "field.spec.ts": "", [name]: HELPER });
  });

  test.each(["signs.json", "signs-1.json"])("%s, as a module", async (file) => {
    const handedIn = { "lights-out.ts": importing("./signs.json"), [file]: "[1]" };
    const { files } = await workIn(ASSIGNMENT, [handedIn]);
    expect(files["signs.json"]).toBe("export default [1]");
  });

  test("from beside the file that imports it, though another has its name", async () => {
    const zip = zipOf({
      "hw/lights-out.ts": importing("./util"),
      "hw/util.ts": HELPER,
      "old/util.ts": "",
    });
    const { files } = await workIn(ASSIGNMENT, [{ "all.zip": zip }]);
    expect(files["util.ts"]).toBe(HELPER);
  });

  test.each([
    ["./solution", "staff/solution.ts"],
    ["./levels.json", "levels.json"],
  ])("but not %s, which is the course's", async (specifier, file) => {
    const handedIn = { ...ALL, "game.ts": importing(specifier, GAME), [file]: HELPER };
    expect(Object.keys((await workIn(SEVERAL, [handedIn])).files)).toEqual(SEVERAL.files);
  });
});

describe("one of several files under another name", () => {
  const withRival = (named) =>
    workIn(SEVERAL, [{ ...ALL, "field.ts": named, "myfield.ts": FIELD }]);

  test("replaces the untouched starter", async () => {
    expect((await withRival(field(THROW, THROW))).paths["field.ts"]).toBe("myfield.ts");
  });

  test("is not chosen over work that has been started", async () => {
    expect(await withRival(field("return;", THROW))).toBe(
      "several candidates for field.ts: field.ts, myfield.ts",
    );
  });

  test("is no rival to a finished file", async () => {
    expect((await withRival(`${FIELD}\n// mine`)).paths["field.ts"]).toBe("field.ts");
  });
});

describe("several attempts", () => {
  test("give each file's latest version, and say so", async () => {
    const work = await workIn(SEVERAL, [{ "field.spec.ts": `${SPEC}// new` }, ALL]);
    expect(work).toMatchObject({
      files: { ...ALL, "field.spec.ts": `${SPEC}// new` },
      attempt: { time: 0 },
      history: "field.ts and game.ts came from an earlier attempt than the rest.",
    });
  });

  test("give a helper's latest version too", async () => {
    const first = { "lights-out.ts": importing("./util"), "util.ts": "" };
    const work = await workIn(ASSIGNMENT, [{ "util.ts": HELPER }, first]);
    expect(work).toMatchObject({ files: { "util.ts": HELPER }, attempt: { time: 0 } });
  });

  test("leave out one that is too late to earn points, unless it has the only work", async () => {
    const canEarnPoints = ({ time }) => time > 0;
    const late = { "lights-out.ts": WRONG };
    expect(
      await workIn(ASSIGNMENT, [late, { "lights-out.ts": RIGHT }], canEarnPoints),
    ).toMatchObject({
      source: RIGHT,
      history: expect.stringContaining("came too late to earn points"),
    });
    expect((await workIn(ASSIGNMENT, [late, { "a.pdf": "" }], canEarnPoints)).source).toBe(WRONG);
  });
});

describe("a submission's size is limited as a whole", () => {
  function withHelpers(count, text) {
    const names = Array.from({ length: count }, (_, n) => `part${n}`);
    const helpers = Object.fromEntries(names.map((name) => [`${name}.ts`, text]));
    const imports = names.map((name) => `import "./${name}";\n`).join("");
    return workIn(ASSIGNMENT, [{ "lights-out.ts": imports + RIGHT, ...helpers }]);
  }

  test("in code", async () => {
    expect(await withHelpers(9, "f(1);\n".repeat(2000))).toMatch(
      /^This submission, whose largest file is part0.ts, has over 50,000 words and signs/,
    );
  });

  test("in text", async () => {
    const comment = `// ${"x".repeat(800_000)}`;
    expect(await withHelpers(9, comment)).toContain("has over 1 MB of text");
    expect(Object.keys((await withHelpers(1, comment)).files)).toHaveLength(2);
  });
});
