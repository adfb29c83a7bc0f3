import type { Message } from "@gridbook/common";
import {
  showTyped,
  type CheckResult,
  type Status,
  type TranscriptLine,
  type TranscriptView,
} from "@gridbook/grader/report";
import type { ComponentChildren, JSX } from "preact";
import { ClueView, Prose } from "./clue";
import { Picture } from "./picture";
import { Table } from "./table";

const MARKS: Record<Status, string> = {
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

interface Props {
  checks: CheckResult[];
  /** Set for a page that may be printed, where what is folded would be lost. */
  isUnfolded?: boolean;
  /** What a page that can run code offers at the end of a failure. */
  actionsFor?: (check: CheckResult) => ComponentChildren;
}

/** One function's checks, with the first failure in full and later ones folded. */
export function Checks({ checks, isUnfolded, actionsFor }: Props): JSX.Element {
  const first = checks.find(({ failure }) => failure);
  return (
    <ul class="checks">
      {checks.map((check) => {
        const heading = (
          <>
            <StatusMark status={check.status} />
            <span>
              {check.title}
              {check.isHidden && <em class="caption"> hidden check</em>}
              {check.printed && <em class="caption"> see what it printed</em>}
              {check.waitingOn && <em class="caption"> waiting on {check.waitingOn.join(", ")}</em>}
            </span>
            <small>
              {check.score}/{check.maxScore}
            </small>
          </>
        );
        return (
          <li key={check.id}>
            {check.failure ? (
              <details open={isUnfolded || check === first}>
                <summary class="check-title">{heading}</summary>
                <FailureView {...check} />
                {actionsFor?.(check)}
              </details>
            ) : check.printed ? (
              <details open={isUnfolded}>
                <summary class="check-title">{heading}</summary>
                <figure class="failure">
                  <figcaption>
                    <code>{check.printed.call}</code> printed
                  </figcaption>
                  <pre>{check.printed.text}</pre>
                </figure>
              </details>
            ) : (
              <div class="check-title">{heading}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function ProblemView(problem: Message): JSX.Element {
  return (
    <div class="failure">
      <Said {...problem} />
    </div>
  );
}

export function FailureView({ clues, hint, failure, standIns }: CheckResult): JSX.Element {
  const { setup, call, typed, grids, tables, transcript, printed } = failure!;
  return (
    <div class="failure">
      {setup && <pre>{setup.join("\n")}</pre>}
      {call && (
        <p>
          {setup && "Then "}
          <code>{call}</code>
          {typed && ` with the input ${typed.map(showTyped).join(", then ")}`}
          {standIns && `, given a working ${standIns.join(", ")}`}
        </p>
      )}
      <Said {...failure!} />
      {grids && grids.length > 0 && (
        <div class="pictures">
          {grids.map((grid) => (
            <Picture {...grid} />
          ))}
        </div>
      )}
      {tables && (
        <div class="pictures">
          {tables.map((table) => (
            <Table {...table} />
          ))}
        </div>
      )}
      {transcript && <Transcript {...transcript} />}
      {printed && (
        <figure>
          <figcaption>You printed</figcaption>
          <pre>{printed}</pre>
        </figure>
      )}
      {clues?.map((clue) => (
        <ClueView {...clue} />
      ))}
      {hint && (
        <p class="hint">
          <strong>Hint</strong> <Prose words={hint.words} />
        </p>
      )}
    </div>
  );
}

function Said({ words, at, excerpt }: Message): JSX.Element {
  const row = (text: string, index: number): JSX.Element => {
    const offset = index - excerpt!.above;
    return (
      <span class={offset === 0 ? "yours" : undefined}>
        <b>{`${offset === 0 ? "> " : ""}${at!.line + offset}`}</b>
        <span>{text}</span>
      </span>
    );
  };
  return (
    <>
      <p>
        <Prose words={words} />
      </p>
      {excerpt && <pre class="listing">{excerpt.lines.map(row)}</pre>}
    </>
  );
}

function Transcript({
  before,
  yours,
  expected,
  column,
  after,
  isCode,
}: TranscriptView): JSX.Element {
  const spelled = (text: string): string => (isCode ? text : text.replaceAll(" ", "␣"));
  const row = (line: TranscriptLine | undefined, side?: string): JSX.Element => (
    <span class={side}>
      <b>{side}</b>
      {!line || line.typed ? (
        <em>{line ? `(reads ${showTyped(line.text)})` : "(nothing more)"}</em>
      ) : side ? (
        <span>
          {spelled(line.text.slice(0, column))}
          <mark>{spelled(line.text[column] ?? "") || " "}</mark>
          {spelled(line.text.slice(column + 1))}
        </span>
      ) : (
        <span>{line.text}</span>
      )}
    </span>
  );
  return (
    <pre class="listing">
      {before.map((line) => row(line))}
      {row(yours, "yours")}
      {row(expected, "expected")}
      {after.map((line) => row(line))}
    </pre>
  );
}
