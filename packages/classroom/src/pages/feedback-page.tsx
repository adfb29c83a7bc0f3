import { textOf } from "@gridbook/common";
import { describeStatus, toldIn, type Report } from "@gridbook/grader/report";
import type { Submission } from "@gridbook/source";
import { Checks, ProblemView, Prose, StatusMark } from "@gridbook/widgets";
import type { JSX } from "preact";
import { describeAdjustment } from "../adjustments/adjustment";
import { blankness, describeBlank } from "../download/latest";
import { who, type Row } from "../results/row";
import { linesOf, Listing } from "./listing";
import { Figures, page } from "./page";
import { remarksByLine, toldOnce } from "./remarks";

const MAX_LINES = 3000;

export interface Feedback {
  title: string;
  total: number;
  row: Row;
  /** As the student may see it. */
  report?: Report;
  files?: Submission;
}

/** One student's page. It links to nothing, so it can be sent by itself. */
export function feedbackPage({ title, total, row, report, files }: Feedback): string {
  const { score, adjustments } = row;
  const earned = report?.score === score ? undefined : report?.score;
  return page(
    `${title}: ${who(row)}`,
    <>
      <h1>{title}</h1>
      <p class="caption">
        {who(row)}
        {row.isLate && " · late"}
        {report && ` · ${report.file} · seed ${report.seed}`}
      </p>
      {score !== undefined && (
        <Figures of={{ points: `${score}/${total}`, "from the checks": earned }} />
      )}
      {adjustments.length > 0 && (
        <section class="card decided">
          <h2>From your instructor</h2>
          {adjustments.map((each) => (
            <p>{describeAdjustment(each)}</p>
          ))}
        </section>
      )}
      {report ? (
        <Graded report={report} files={files!} />
      ) : (
        <p class="hint">
          <strong>
            {score === undefined
              ? "This could not be graded, which is not a zero."
              : "The checks could not be run."}
          </strong>{" "}
          The reason: {row.reason}
        </p>
      )}
    </>,
  );
}

function Graded({ report, files }: { report: Report; files: Submission }): JSX.Element {
  const { problem, notes, functions } = report;
  const [blank, names] = [blankness(report, files), Object.keys(files)];
  if (blank) return <p class="hint">{describeBlank(blank)}</p>;
  return (
    <>
      {notes.map((note) => (
        <p class="hint">
          <Prose words={note.words} />
        </p>
      ))}
      {problem ? (
        <section>
          <h2>Nothing in the file could run</h2>
          <ProblemView {...problem} />
        </section>
      ) : (
        functions.map((result) => (
          <section class="card">
            <h2 class="check-title">
              <StatusMark status={result.status} />
              <span>{result.name}</span>
              <small>
                {textOf(describeStatus(result, report))}{" "}
                <b>{`${result.score}/${result.maxScore}`}</b>
              </small>
            </h2>
            {toldIn(result).some(({ status, isHidden }) => status !== "passed" || isHidden) && (
              <Checks checks={toldOnce(result.checks)} tests={result.tests} isUnfolded />
            )}
          </section>
        ))
      )}
      <section>
        <h2>Your code</h2>
        {names.map((name) => {
          const lines = linesOf(files[name]);
          return (
            <>
              {names.length > 1 && <h3>{name}</h3>}
              <Listing lines={lines.slice(0, MAX_LINES)} remarks={remarksByLine(report, name)} />
              {lines.length > MAX_LINES && <p class="caption">The rest is left out.</p>}
            </>
          );
        })}
      </section>
    </>
  );
}
