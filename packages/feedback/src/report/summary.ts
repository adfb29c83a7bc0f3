// Sentences that sum up a report, so that every renderer says the same. This is also the entry point
// `@gridbook/feedback/report`, which a page can import without the grader.
import { listed, plural, say, type Words } from "@gridbook/common";
import type { CheckResult, FunctionResult, Report, Status } from "./report";

export { published } from "./published";
export type * from "./replay";
export type * from "./report";
export * from "./steps";
export * from "./rank-advice";

/** A row's checks, after those of the student's own tests that fail. */
export const toldIn = ({ tests = [], checks }: FunctionResult): CheckResult[] => [
  ...tests.filter(({ failure }) => failure),
  ...checks,
];

/** The check to explain in full: the first that failed by its own fault. */
export function firstFailure(
  report: Report,
): { result: FunctionResult; check: CheckResult } | undefined {
  for (const result of report.functions) {
    const check = toldIn(result).find(({ failure }) => failure);
    if (check) return { result, check };
  }
  return undefined;
}

/** A few words on where a function stands. Empty for a plain pass. */
export function describeStatus({ status, checks }: FunctionResult, { functions }: Report): Words {
  // A helper that was replaced only because of its own helper is not the one to mend.
  const isCause = (name: string): boolean =>
    functions.find((each) => each.name === name)?.status !== "passed";
  const all = (key: "waitingOn" | "standIns"): string =>
    [...new Set(checks.flatMap((check) => check[key] ?? []))].filter(isCause).join(", ");
  const failed = checks.filter((check) => check.status === "failed");
  const also = (other: Status): string => {
    const count = checks.filter((check) => check.status === other).length;
    return count > 0 ? `, ${count} ${other.replace("-", " ")}` : "";
  };
  switch (status) {
    case "passed":
      return all("standIns") ? say`given a working ${all("standIns")}` : [];
    case "waiting":
      return say`waiting on ${all("waitingOn")}`;
    case "not-started": {
      const left = checks.filter((check) => check.status === status).length;
      return left === checks.length
        ? say`not started`
        : say`${left} of ${checks.length} checks not started${also("waiting")}`;
    }
    case "failed":
      if (failed[0].failure?.kind === "missing") return say`missing, or not exported`;
      if (failed.every(({ failure }) => failure?.kind === "syntax"))
        return say`syntax error on line ${failed[0].failure?.at}${also("waiting")}${also("not-started")}`;
      if (failed.every(({ failure }) => failure?.kind === "uncaught"))
        return say`${failed.length} of ${plural(checks.length, "bug")} not caught${also("waiting")}`;
      if (checks.length === 1) return say`its check failed`;
      return say`${failed.length} of ${checks.length} checks failed${also("waiting")}${also("not-started")}`;
  }
}

function describeHeldBack(points: number): string {
  return `${points} more ${points === 1 ? "point is" : "points are"} held back for hidden checks, which your instructor runs.`;
}

/** Rounded to hundredths, since sums of decimals are not exact. */
export const pointsByHand = (rubric: Report["rubric"] = {}): number =>
  Math.round(Object.values(rubric).reduce((sum, points) => sum + points, 0) * 100) / 100;

function describeRubric(rubric: NonNullable<Report["rubric"]>): string {
  const points = pointsByHand(rubric);
  const items = Object.entries(rubric).map(([name, each]) => `${name} (${each})`);
  return `${points} more ${points === 1 ? "point is" : "points are"} marked by hand: ${listed(items)}.`;
}

/** A sentence on each kind of points that a report's score leaves out. */
export const otherPointsOf = ({
  heldBack,
  rubric,
}: Pick<Report, "heldBack" | "rubric">): string[] => [
  ...(heldBack ? [describeHeldBack(heldBack)] : []),
  ...(rubric ? [describeRubric(rubric)] : []),
];

export function showTyped(line: string): string {
  if (line === "\x04") return "Ctrl-D, the end of the input";
  return line === "" ? "an empty line" : `"${line}"`;
}

/** What messages call a reading's code block, by its index. */
export const exampleName = (index: number): string => `example ${index + 1}`;
