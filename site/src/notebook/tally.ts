import { say, type Words } from "@gridbook/common";
import { describeStatus, type FunctionResult, type Report } from "@gridbook/grader/report";

/** A function's points, with every check that has not earned its own. */
export function tallyOf(result: FunctionResult, report: Report): Words {
  const { status, score, maxScore, checks } = result;
  if (status === "passed") return say`${score} of ${maxScore} points: all checks pass.`;
  const rest = ["waiting", "not-started"].flatMap((other) => {
    const count = checks.filter((check) => check.status === other).length;
    return other === status || count === 0 ? [] : `, ${count} ${other.replace("-", " ")}`;
  });
  return say`${score} of ${maxScore} points: ${describeStatus(result, report)}${rest}.`;
}
