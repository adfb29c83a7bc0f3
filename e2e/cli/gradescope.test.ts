import { copyFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import {
  folderWith,
  gradeText,
  gridbook,
  reference,
  run,
  textOf,
  UNCHECKED,
  variant,
} from "../helpers";

const home = folderWith();
beforeAll(() => gridbook(["gradescope", "lights-out", "--out", "a.zip"], { cwd: home }));

/** Lays out Gradescope's folders, runs the autograder there, and gives results.json. */
function autograde(files, sabotage = () => undefined) {
  const root = folderWith(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`submission/${name}`, text])),
  );
  run("unzip", [path.join(home, "a.zip"), "-d", "source"], { cwd: root });
  expect(statSync(path.join(root, "source/setup.sh")).mode & 0o777).toBe(0o755);
  copyFileSync(path.join(root, "source/run_autograder"), path.join(root, "run_autograder"));
  sabotage(root);
  run("./run_autograder", [], { cwd: root, env: { NODE_PATH: "" } });
  return JSON.parse(textOf(root, "results/results.json"));
}

test.each([
  ["right", { "lights-out.ts": reference() }, 100],
  ["wrong", { "hw/LightsOut.ts": UNCHECKED }, 93],
  ["looping", { "lights-out.ts": variant({ toggleOneLight: "for (;;);" }) }, 85],
  ["unparsable", { "lights-out.ts": "let let" }, 0],
])("a %s submission", (_, files, score) => {
  const results = autograde(files);
  const sum = (key) => results.tests.reduce((total, each) => total + each[key], 0);
  expect([results.score, sum("score"), sum("max_score"), results.output_format]).toEqual([
    score,
    score,
    100,
    "text",
  ]);
});

test("a missing submission is told what to hand in", () => {
  expect(autograde({})).toMatchObject({
    score: 0,
    output: expect.stringContaining("one file named lights-out.ts"),
  });
});

test("a grader that cannot start still leaves a result", () => {
  const results = autograde({ "lights-out.ts": UNCHECKED }, (root) =>
    rmSync(path.join(root, "source/dist/autograder.js")),
  );
  expect(results.output).toContain("not a real zero");
});

test("--format gradescope gives the same tests", () => {
  const { tests } = JSON.parse(gradeText(UNCHECKED, ["--format", "gradescope"]).stdout);
  expect(tests).toEqual(autograde({ "lights-out.ts": UNCHECKED }).tests);
});
