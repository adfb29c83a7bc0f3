// The list of one function's checks, each with its status and its points.
import type { CheckResult } from "@gridbook/feedback/report";
import type { ComponentChildren, JSX } from "preact";
import { FailureView, type FailureViewOptions } from "./failure";
import { StatusMark } from "./status-mark";

interface ChecksProps extends FailureViewOptions {
  checks: CheckResult[];
  /** The student's own, if the checks are of those. */
  tests?: CheckResult[];
  /** What a page that can run code offers at the end of a failure. */
  actionsFor?: (check: CheckResult) => ComponentChildren;
}

/** One function's checks, with the first failure in full and later ones folded. */
export function Checks({ tests, ...props }: ChecksProps): JSX.Element {
  if (!tests?.length) return <CheckList {...props} />;
  return (
    <>
      <p class="list-heading">Your tests</p>
      <CheckList {...props} checks={tests} remark={undefined} />
      <p class="list-heading">What they catch</p>
      <CheckList {...props} />
    </>
  );
}

function CheckList({ checks, isUnfolded, seeking, remark, actionsFor }: ChecksProps): JSX.Element {
  const firstFailed = checks.find(({ failure }) => failure);

  function checkView(check: CheckResult): JSX.Element {
    const heading = <CheckHeading {...check} />;
    const isFirst = check === firstFailed;
    if (check.failure)
      return (
        <details open={isUnfolded || isFirst}>
          <summary class="check-title">{heading}</summary>
          <FailureView
            {...check}
            isUnfolded={isUnfolded}
            seeking={seeking}
            remark={isFirst ? remark : undefined}
          />
          {actionsFor?.(check)}
        </details>
      );
    if (check.printed)
      return (
        <details open={isUnfolded}>
          <summary class="check-title">{heading}</summary>
          <figure class="failure">
            <figcaption>
              <code>{check.printed.call}</code> printed
            </figcaption>
            <pre>{check.printed.text}</pre>
          </figure>
        </details>
      );
    return <div class="check-title">{heading}</div>;
  }

  return (
    <ul class="checks">
      {checks.map((check) => (
        <li key={check.id}>{checkView(check)}</li>
      ))}
    </ul>
  );
}

function CheckHeading(check: CheckResult): JSX.Element {
  return (
    <>
      <StatusMark status={check.status} />
      <span>
        {check.title}
        {check.isHidden && <em class="caption"> hidden check</em>}
        {check.printed && <em class="caption"> see what it printed</em>}
        {check.waitingOn && <em class="caption"> waiting on {check.waitingOn.join(", ")}</em>}
      </span>
      {check.maxScore > 0 && <small>{`${check.score}/${check.maxScore}`}</small>}
    </>
  );
}
