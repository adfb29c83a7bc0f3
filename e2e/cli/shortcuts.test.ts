// The shortcuts and the feedback each wrap the grader, and neither may change what it decides.
import { jobFor, loadAssignment, readAssignmentFolder } from "@gridbook/course";
import { claimsAbout, loadExpectations } from "@gridbook/course/verify";
import { Grading } from "@gridbook/feedback";
import { NO_SHORTCUTS, Verdicts } from "@gridbook/grader/front-end";
import { createEngine } from "@gridbook/sandbox/node";
import fc from "fast-check";
import path from "node:path";
import { ASSIGNMENTS, SLUGS } from "../helpers";

const VARIANTS = Number(process.env.SHORTCUT_VARIANTS ?? 6);
const engine = createEngine();

test.each(SLUGS)(
  "%s gives the same reports with no shortcuts, and the same verdicts with no feedback",
  async (slug) => {
    const folder = readAssignmentFolder(path.join(ASSIGNMENTS, slug));
    const assignment = await loadAssignment(folder);
    const [reference, ...others] = claimsAbout(
      assignment,
      folder.reference,
      loadExpectations(folder),
    );
    const some = fc.shuffledSubarray(others, { minLength: VARIANTS, maxLength: VARIANTS });
    // The reference comes first, so that there are passes and tapes to use.
    for (const { name, source } of [reference, ...fc.sample(some, { seed: 1, numRuns: 1 })[0]]) {
      const job = jobFor(assignment, folder, source);
      const plainJob = { ...job, shortcuts: NO_SHORTCUTS };
      const report = await new Grading(engine, job).report(name);
      expect(await new Grading(engine, plainJob).report(name)).toEqual(report);

      const verdicts = new Verdicts(engine, plainJob);
      const statuses = [];
      for (const spec of assignment.functions)
        for (const check of spec.checks) statuses.push((await verdicts.of(spec, check)).status);
      const reported = report.functions.flatMap(({ checks }) => checks.map(({ status }) => status));
      expect([name, statuses]).toEqual([name, reported]);
    }
  },
);
