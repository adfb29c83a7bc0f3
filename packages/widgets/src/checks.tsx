import type { Message, Words } from "@gridbook/common";
import {
  adviceOn,
  showTyped,
  type CheckResult,
  type TranscriptLine,
  type TranscriptView,
} from "@gridbook/feedback/report";
import type { ComponentChildren, JSX } from "preact";
import { Listing, type ListedLine } from "./listing";
import { Picture } from "./picture";
import { Prose } from "./prose";
import { StatusMark } from "./status-mark";
import { Table } from "./table";

interface Props {
  checks: CheckResult[];
  /** The student's own, if the checks are of those. */
  tests?: CheckResult[];
  /** Set for a page that may be printed, where what is folded would be lost. */
  isUnfolded?: boolean;
  /** The id of a failure whose advice must wait, so that one lead is not shown and then taken back. */
  seeking?: string;
  /** What the editor objects to. It is the last of the first failure's advice. */
  remark?: string;
  /** What a page that can run code offers at the end of a failure. */
  actionsFor?: (check: CheckResult) => ComponentChildren;
}

/** One function's checks, with the first failure in full and later ones folded. */
export function Checks({ tests, ...props }: Props): JSX.Element {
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

function CheckList({ checks, isUnfolded, seeking, remark, actionsFor }: Props): JSX.Element {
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
            {check.maxScore > 0 && <small>{`${check.score}/${check.maxScore}`}</small>}
          </>
        );
        return (
          <li key={check.id}>
            {check.failure ? (
              <details open={isUnfolded || check === first}>
                <summary class="check-title">{heading}</summary>
                <FailureView
                  {...check}
                  isUnfolded={isUnfolded}
                  seeking={seeking}
                  remark={check === first ? remark : undefined}
                />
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

const AdviceView = ({ label, words }: { label: string; words: Words }): JSX.Element => (
  <p class={label === "Hint" ? "hint" : "clue"}>
    <strong>{label}</strong> <Prose words={words} />
  </p>
);

export function FailureView(check: CheckResult & Omit<Props, "checks">): JSX.Element {
  const { contrast, failure, standIns, isUnfolded, seeking, remark } = check;
  const advice = [...adviceOn(check), ...(remark ? [{ label: "Editor", words: [remark] }] : [])];
  const [lead, ...rest] = seeking === check.id ? [] : advice;
  const { setup, call, typed, grids, tables, transcript, printed } = failure!;
  const pictures = grids?.map((grid) => <Picture {...grid} />) ?? [];
  const values = tables?.map((table) => <Table {...table} />) ?? [];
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
      {pictures.length > 0 && <div class="pictures">{pictures}</div>}
      {values.length > 0 && <div class="pictures">{values}</div>}
      {transcript && <Transcript {...transcript} />}
      {printed && (
        <figure>
          <figcaption>You printed</figcaption>
          <pre>{printed}</pre>
        </figure>
      )}
      {contrast && (
        <p class="contrast">
          <Prose words={contrast.words} />
        </p>
      )}
      {seeking === check.id && <p class="seeking caption">Looking for the cause…</p>}
      {lead && <AdviceView {...lead} />}
      {rest.length > 0 && (
        <details class="more" open={isUnfolded}>
          <summary class="caption">What else was found</summary>
          {rest.map((each) => (
            <AdviceView {...each} />
          ))}
        </details>
      )}
    </div>
  );
}

function Said({ words, at, excerpt }: Message): JSX.Element {
  const lines = excerpt?.lines.map((text, index) => {
    const line = at!.line + index - excerpt.above;
    return line === at!.line
      ? { text, margin: `> ${line}`, kind: "yours" }
      : { text, margin: `${line}`, kind: "context" };
  });
  return (
    <>
      <p>
        <Prose words={words} />
      </p>
      {lines && <Listing lines={lines} />}
    </>
  );
}

function Transcript(view: TranscriptView): JSX.Element {
  const { before, yours, expected, column, after, isCode } = view;
  const spelled = (text: string): string => (isCode ? text : text.replaceAll(" ", "␣"));

  function listed(line: TranscriptLine | undefined, kind?: string): ListedLine {
    if (!line) return { kind, text: <em>(nothing more)</em> };
    if (line.typed) return { kind, text: <em>{`(reads ${showTyped(line.text)})`}</em> };
    if (!kind) return { text: line.text };
    const [start, end] = [line.text.slice(0, column), line.text.slice(column + 1)].map(spelled);
    return { kind, text: [start, <mark>{spelled(line.text[column] ?? "") || " "}</mark>, end] };
  }

  const [above, below] = [before, after].map((lines) => lines.map((line) => listed(line)));
  const differing = [listed(yours, "yours"), listed(expected, "expected")];
  return <Listing lines={[...above, ...differing, ...below]} />;
}
