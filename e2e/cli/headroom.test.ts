import { jobFor, loadAssignment, readAssignmentFolder } from "@gridbook/course";
import { applyVariant, loadExpectations } from "@gridbook/course/verify";
import { Grading } from "@gridbook/feedback";
import { createEngine } from "@gridbook/sandbox/node";
import path from "node:path";
import { reference, ROOT } from "../helpers";

test("the slowest accepted style passes on a quarter of its step budget", async () => {
  const folder = readAssignmentFolder(path.join(ROOT, "assignments/game-of-life"));
  const assignment = await loadAssignment(folder);
  for (const check of assignment.functions.flatMap(({ checks }) => checks)) check.steps /= 4;
  const slowest = loadExpectations(folder).variants.find(({ name }) => name.includes("slowest"));
  const job = jobFor(assignment, folder, applyVariant(reference("game-of-life"), slowest));
  expect((await new Grading(createEngine(), job).report("")).score).toBe(100);
});
