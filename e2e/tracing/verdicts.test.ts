// A trace must show the same program that was graded. So instrumented code gets the same verdicts.
import { jobFor, loadAssignment, readAssignmentFolder } from "@gridbook/course";
import { claimsAbout, loadExpectations } from "@gridbook/course/verify";
import { Verdicts } from "@gridbook/grader/front-end";
import { createEngine } from "@gridbook/sandbox/node";
import path from "node:path";
import { ASSIGNMENTS, PAGE_SLUG, SLUGS } from "../helpers";

const engine = createEngine();

/** Only the verdicts: `verify` makes the feedback on each variant. */
async function statusesOf(job) {
  const verdicts = new Verdicts(engine, job);
  const statuses = [];
  for (const spec of job.assignment.functions)
    for (const check of spec.checks)
      statuses.push(`${check.id}: ${(await verdicts.of(spec, check)).status}`);
  return statuses;
}

describe.each([...SLUGS, PAGE_SLUG])("instrumenting %s changes no verdict", (slug) => {
  const folder = readAssignmentFolder(path.join(ASSIGNMENTS, slug));
  const expectations = loadExpectations(folder);
  // One each, since each remembers the passes of its own way of running.
  let plain, traced, tight, claims;
  beforeAll(async () => {
    plain = await loadAssignment(folder);
    traced = await loadAssignment(folder);
    // For mistakes, since a runaway would use up the larger budget that instrumented code gets.
    tight = await loadAssignment(folder);
    for (const check of tight.functions.flatMap(({ checks }) => checks)) check.steps /= 4;
    claims = claimsAbout(plain, folder.reference, expectations);
  });

  test.each(expectations.variants)("$name", async ({ name, loses = [] }) => {
    const { source } = claims.find((claim) => claim.name === name);
    const instrumented = jobFor(loses.length > 0 ? tight : traced, folder, source);
    expect(await statusesOf({ ...instrumented, isInstrumented: true })).toEqual(
      await statusesOf(jobFor(plain, folder, source)),
    );
  });
});
