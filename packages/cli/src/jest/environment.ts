// Jest cannot stop an endless loop, so it never runs student code itself. For an assignment's test
// file it gets the same describes and tests from here, and each asks the engine for its verdict.
import { plural } from "@gridbook/common";
import { isSuiteFile, readAssignmentFolder, readWork } from "@gridbook/course";
import { engine, officialJob, officialOf } from "@gridbook/course/direct";
import { Grading } from "@gridbook/feedback";
import { byPath, type Check, type FunctionSpec } from "@gridbook/grader/front-end";
import { TestEnvironment } from "jest-environment-node";
import path from "node:path";
import { plainCheck } from "../render/failure";

type RowCheck = [spec: FunctionSpec, check: Check];

/** The sandbox has limits of its own, and a busy machine must not fail a check. */
const TIMEOUT_MS = 600_000;

export default class GridbookEnvironment extends TestEnvironment {
  private readonly testPath: string;

  constructor(...[config, context]: ConstructorParameters<typeof TestEnvironment>) {
    super(config, context);
    this.testPath = context.testPath;
  }

  override async setup(): Promise<void> {
    await super.setup();
    if (!isSuiteFile(this.testPath)) return;
    const folder = readAssignmentFolder(path.dirname(this.testPath));
    const { assignment } = await officialOf(folder);
    const job = await officialJob(folder, readWork(folder, assignment, {}, folder.path).files);
    const grading = new Grading(engine, job);
    const entries = job.assignment.functions
      .flatMap((spec) => spec.checks.map((check): RowCheck => [spec, check]))
      .sort(([, a], [, b]) => byPath(a, b));
    this.global.declareChecks = (): void => this.declare(grading, entries, 0);
  }

  private declare(grading: Grading, entries: RowCheck[], depth: number): void {
    const { describe, test } = this.global as unknown as Record<
      string,
      (title: string, body: () => unknown, timeout?: number) => void
    >;
    for (const place of new Set(entries.map(([, check]) => check.path[depth]))) {
      const inside = entries.filter(([, check]) => check.path[depth] === place);
      const { names } = inside[0][1];
      if (depth < names.length - 1)
        describe(names[depth], () => this.declare(grading, inside, depth + 1));
      else test(names[depth], () => expectPass(grading, ...inside[0]), TIMEOUT_MS);
    }
  }
}

const explained = new WeakSet<FunctionSpec>();

async function expectPass(grading: Grading, spec: FunctionSpec, check: Check): Promise<void> {
  let result = await grading.checkResult(spec, check);
  if (result.status === "passed") return;
  // Finding the line takes a moment, so only each function's first failure gets that.
  if (result.failure && !explained.has(spec) && explained.add(spec))
    result = (await grading.explain(check.id))!;
  const error = new Error(
    `0 of ${plural(check.points, "point")}\n\n${plainCheck(result, await grading.problem())}`,
  );
  // A stack would point into the grader, not at the student's code.
  error.stack = error.message;
  throw error;
}
