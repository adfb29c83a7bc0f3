import { jobFor, readSource, studentFileOf } from "@gridbook/course";
import type { Assignment } from "@gridbook/grader";
import { Grading } from "@gridbook/grader/front-end";
import type { CheckResult } from "@gridbook/grader/report";
import { createEngine } from "@gridbook/sandbox/node";
import { writeFileSync } from "node:fs";
import { plainCheck } from "../render/failure";
import type { SuiteRequest } from "./run";

/** Declares one `describe` per function and one `test` per check. */
export function defineSuite(assignment: Assignment, folder: string): void {
  // `gridbook grade` passes a request. Under plain Jest there is none.
  const request = (globalThis as { gridbook?: SuiteRequest }).gridbook;
  let grading: Grading;
  // The sandbox has limits of its own, and a busy machine must not fail a check.
  jest.setTimeout(600_000);

  beforeAll(() => {
    const file = request?.file ?? studentFileOf(folder);
    grading = new Grading(
      createEngine(),
      jobFor(assignment, folder, readSource(file), request?.seed),
    );
  });

  for (const spec of assignment.functions) {
    describe(spec.name, () => {
      for (const check of spec.checks) {
        test(check.title, async () => {
          const result = await grading.checkResult(spec, check);
          if (result.status !== "passed") throw await toError(result);
        });
      }
    });
  }

  afterAll(async () => {
    if (request)
      writeFileSync(
        request.reportFile,
        JSON.stringify(await grading.report(request.shownAs, request.only)),
      );
  });

  async function toError(result: CheckResult): Promise<Error> {
    const error = new Error(plainCheck(result, await grading.problem()));
    // A stack would point into the grader, not at the student's code.
    error.stack = error.message;
    return error;
  }
}
