// The symbol beside a check or a function that says how it stands.
import type { Status } from "@gridbook/feedback/report";
import type { JSX } from "preact";

export const MARKS: Record<Status, string> = {
  passed: "✓",
  failed: "✗",
  waiting: "…",
  "not-started": "·",
};

export function StatusMark({ status }: { status: Status }): JSX.Element {
  return (
    <span class={`status-mark ${status}`} role="img" aria-label={status.replace("-", " ")}>
      {MARKS[status]}
    </span>
  );
}
