import { jobFor, loadAssignment } from "@gridbook/course";
import { applyVariant, loadExpectations } from "@gridbook/course/verify";
import { Grading } from "@gridbook/grader/front-end";
import { createEngine } from "@gridbook/sandbox/node";
import path from "node:path";
import { reference, ROOT } from "../helpers";

const engine = createEngine();

describe.each(["lights-out", "game-of-life"])("instrumenting %s changes no verdict", (slug) => {
  const folder = path.join(ROOT, "assignments", slug);
  // Two, since each remembers the passes of its own way of running.
  let plain, traced;
  beforeAll(async () => {
    [plain, traced] = [await loadAssignment(folder), await loadAssignment(folder)];
    // A runaway would use up the whole of the larger budget that instrumented code gets.
    for (const check of traced.functions.flatMap(({ checks }) => checks)) check.steps /= 4;
  });

  test.each(loadExpectations(folder).variants)("$name", async (variant) => {
    const source = applyVariant(reference(slug), variant);
    const statuses = async (assignment, isInstrumented) => {
      const grading = new Grading(engine, {
        ...jobFor(assignment, folder, source),
        isInstrumented,
      });
      const { functions } = await grading.report("");
      return functions.flatMap(({ checks }) => checks.map(({ id, status }) => `${id}: ${status}`));
    };
    expect(await statuses(traced, true)).toEqual(await statuses(plain, false));
  });
});
