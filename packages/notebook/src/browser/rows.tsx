// The checks of a whole file, folded under the function that each is about.
import type { CheckResult, FunctionResult } from "@gridbook/feedback/report";
import { StatusMark } from "@gridbook/widgets";
import type { JSX } from "preact";

interface Props {
  rows: FunctionResult[];
  /** All the rows' checks, with any advice that has been found since the Run. */
  checks: CheckResult[];
  renderChecks: (checks: CheckResult[]) => JSX.Element;
}

/** Only the first function that fails is unfolded. */
export function Rows({ rows, checks, renderChecks }: Props): JSX.Element {
  const firstFailed = rows.find(({ status }) => status === "failed");
  const checksOf = (row: FunctionResult): CheckResult[] =>
    checks.filter((check) => row.checks.some(({ id }) => id === check.id));
  return (
    <ul class="checks rows">
      {rows.map((row) => (
        <li key={row.name}>
          <details open={row === firstFailed}>
            <summary class="check-title">
              <StatusMark status={row.status} />
              <code>{row.name}</code>
              <small>{`${row.score}/${row.maxScore}`}</small>
            </summary>
            {renderChecks(checksOf(row))}
          </details>
        </li>
      ))}
    </ul>
  );
}
