import { say, type Words } from "@gridbook/common";
import { describeStatus, type FunctionResult, type Report } from "@gridbook/feedback/report";

/** A function's points, with every check that has not earned its own. */
export function tallyOf(result: FunctionResult, report: Report): Words {
  const { status, score, maxScore } = result;
  const rest = status === "passed" ? "all checks pass" : describeStatus(result, report);
  return say`${score} of ${maxScore} points: ${rest}.`;
}
