import { jobFor, loadAssignment } from "@gridbook/course";
import { applyVariant, loadExpectations } from "@gridbook/course/verify";
import { Grading } from "@gridbook/feedback";
import { createEngine } from "@gridbook/sandbox/node";
import path from "node:path";
import { reference, ROOT } from "../helpers";

const engine = createEngine();

describe.each(["lights-out", "game-of-life"])("instrumenting %s changes no verdict", (slug) => {
  const folder = path.join(ROOT, "assignments", slug);
  // One each, since each remembers the passes of its own way of running.
  let plain, traced, tight;
  beforeAll(async () => {
    plain = await loadAssignment(folder);
    traced = await loadAssignment(folder);
    // For mistakes, since a runaway would use up the larger budget that instrumented code gets.
    tight = await loadAssignment(folder);
    for (const check of tight.functions.flatMap(({ checks }) => checks)) check.steps /= 4;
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
    const instrumented = await statuses(variant.loses?.length ? tight : traced, true);
    expect(instrumented).toEqual(await statuses(plain, false));
  });
});
