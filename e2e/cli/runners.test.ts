// The same repositories and the same answers, under their own runners and after an import.
import { loadAssignment, readAssignmentFolder } from "@gridbook/course";
import { Grading } from "@gridbook/feedback";
import { checksOf } from "@gridbook/grader/front-end";
import { createEngine } from "@gridbook/sandbox/node";
import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { folderWith, ROOT, run, textOf } from "../helpers";
import { newCourse } from "./course-helpers";
import { PAGE_REPOSITORIES } from "./page-repositories";
import { answered, REPOSITORIES, withMistake } from "./repositories";

const E2E_PACKAGES = path.join(ROOT, "e2e/node_modules");
const engine = createEngine();

/** A page runs its scripts as global code, and so does this. */
const JASMINE_PAGE = `
const fs = require("fs");
const runner = new (require("jasmine"))();
runner.exitOnCompletion = false;
runner.clearReporters();
const passed = [];
runner.addReporter({ specDone: (spec) => spec.status === "passed" && passed.push(spec.fullName) });
for (const [, file] of fs.readFileSync("SpecRunner.html", "utf8").matchAll(/src="(\\w+\\/.*?)"/g))
  require("vm").runInThisContext(fs.readFileSync(file, "utf8"));
runner.execute().then(() => fs.writeFileSync("out.json", JSON.stringify({ passed })));`;

/** Each gives the arguments for Node that write out.json. */
const COMMANDS = {
  jasmine: () => ["-e", JASMINE_PAGE],
  mocha: (cwd) => [
    path.join(E2E_PACKAGES, "mocha/bin/mocha.js"),
    ...(existsSync(path.join(cwd, "test/support")) ? ["--require", "test/support/setup.js"] : []),
    ...["--reporter", "json", "--reporter-option", "output=out.json"],
  ],
  vitest: () => [
    path.join(E2E_PACKAGES, "vitest/vitest.mjs"),
    ...["run", "--reporter", "json", "--outputFile", "out.json"],
  ],
  jest: () => [
    path.join(ROOT, "node_modules/jest/bin/jest.js"),
    ...["-i", "--json", "--outputFile", "out.json", "--transform", "{}"],
  ],
};

/** The full names of the tests that pass. */
function passedUnder(runner, files) {
  const cwd = folderWith(files);
  symlinkSync(E2E_PACKAGES, path.join(cwd, "node_modules"));
  // A runner that cannot load a file may write nothing.
  writeFileSync(path.join(cwd, "out.json"), '{ "passed": [] }');
  run(process.execPath, COMMANDS[runner](cwd), { cwd, env: { NODE_PATH: `${ROOT}/node_modules` } });
  const { passed, passes, testResults } = JSON.parse(textOf(cwd, "out.json"));
  if (passes) return passes.map(({ fullTitle }) => fullTitle).sort();
  const tests = testResults?.flatMap(({ assertionResults }) => assertionResults);
  const names = tests?.filter(({ status }) => status === "passed").map(({ fullName }) => fullName);
  return (passed ?? names).map((name) => name.trim()).sort();
}

async function passedUnderGridbook(assignment, files) {
  const submission = Object.fromEntries(assignment.files.map((name) => [name, files[name]]));
  const report = await new Grading(engine, { assignment, submission, seed: 1 }).report("");
  expect(report.crashes).toEqual([]);
  const results = report.functions.flatMap(({ checks }) => checks);
  return checksOf(assignment)
    .filter(({ id }) => results.some((each) => each.id === id && each.status === "passed"))
    .map(({ names }) => names.filter(Boolean).join(" "))
    .sort();
}

const course = newCourse();
symlinkSync(E2E_PACKAGES, path.join(course.cwd, "assignments/node_modules"));

test.each(Object.entries({ ...REPOSITORIES, ...PAGE_REPOSITORIES }))(
  "%s gets its own runner's verdicts",
  async (name, repository) => {
    const { runner, files, mistakes } = repository;
    const slug = name.toLowerCase().replace("_", "-");
    const from = folderWith(files);
    expect(course.sh(["new-assignment", slug, "--from", from])).toMatchObject({ status: 0 });
    const folder = readAssignmentFolder(path.join(course.cwd, "assignments", slug));
    const assignment = await loadAssignment(folder);
    expect(folder.settings.runner).toBe(runner);

    const right = answered(repository);
    const wrong = mistakes.map((each) => answered(repository, withMistake(repository, each)));
    for (const [index, version] of [right, files, ...wrong].entries()) {
      const passed = passedUnder(runner, version);
      expect([index, await passedUnderGridbook(assignment, version)]).toEqual([index, passed]);
      // Only the right answer passes everything, so agreeing means something.
      expect([index, passed.length === checksOf(assignment).length]).toEqual([index, index === 0]);
    }
  },
  240_000,
);
