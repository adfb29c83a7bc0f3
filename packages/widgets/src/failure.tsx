// Shows one failure: its call, its message, its pictures, and the advice on it.
import { listed, type Message, type Words } from "@gridbook/common";
import {
  adviceOn,
  showTyped,
  type CheckResult,
  type TranscriptLine,
  type TranscriptView,
} from "@gridbook/feedback/report";
import type { JSX } from "preact";
import { Listing, type ListedLine } from "./listing";
import { PagePicture } from "./page-picture";
import { Picture } from "./picture";
import { Prose } from "./prose";
import { Table } from "./table";

export interface FailureViewOptions {
  /** Set for a page that may be printed, where what is folded would be lost. */
  isUnfolded?: boolean;
  /** The id of a failure whose advice must wait, so that one lead is not shown and then taken back. */
  seeking?: string;
  /** What the editor objects to. It is the last of the first failure's advice. */
  remark?: string;
}

export function ProblemView(problem: Message): JSX.Element {
  return (
    <div class="failure">
      <MessageView {...problem} />
    </div>
  );
}

const AdviceView = ({ label, words }: { label: string; words: Words }): JSX.Element => (
  <p class={label === "Hint" ? "hint" : "clue"}>
    <strong>{label}</strong> <Prose words={words} />
  </p>
);

export function FailureView(check: CheckResult & FailureViewOptions): JSX.Element | null {
  const { contrast, failure, standIns, isUnfolded, seeking, remark } = check;
  if (!failure) return null;
  const advice: { label: string; words: Words }[] = adviceOn(check);
  if (remark) advice.push({ label: "Editor", words: [remark] });
  const [lead, ...rest] = seeking === check.id ? [] : advice;
  const { setup, call, typed, grids, tables, transcript, printed, page } = failure;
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
      {page && page.actions.length > 0 && <p>The test {listed(page.actions)}.</p>}
      <MessageView {...failure} />
      {seeking === check.id && <p class="seeking caption">Looking for the cause…</p>}
      {lead && <AdviceView {...lead} />}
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
      {page?.html && (
        <div class="page-view">
          <PagePicture html={page.html} caption="Your page, as the test found it" />
          <figure>
            <figcaption class="caption">The part that it looked at</figcaption>
            <pre>{page.markup}</pre>
          </figure>
        </div>
      )}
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

function MessageView({ words, at, excerpt }: Message): JSX.Element {
  const lines =
    at &&
    excerpt?.lines.map((text, index) => {
      const line = at.line + index - excerpt.above;
      return line === at.line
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

  function lineOf(line: TranscriptLine | undefined, kind?: string): ListedLine {
    if (!line) return { kind, text: <em>(nothing more)</em> };
    if (line.typed) return { kind, text: <em>{`(reads ${showTyped(line.text)})`}</em> };
    if (!kind) return { text: line.text };
    const start = spelled(line.text.slice(0, column));
    const end = spelled(line.text.slice(column + 1));
    return { kind, text: [start, <mark>{spelled(line.text[column] ?? "") || " "}</mark>, end] };
  }

  const above = before.map((line) => lineOf(line));
  const below = after.map((line) => lineOf(line));
  const differing = [lineOf(yours, "yours"), lineOf(expected, "expected")];
  return <Listing lines={[...above, ...differing, ...below]} />;
}
