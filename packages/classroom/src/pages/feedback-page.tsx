import { describeStatus, type Report } from "@gridbook/grader/report";
import { Checks, ProblemView, StatusMark } from "@gridbook/widgets";
import type { JSX } from "preact";
import { who, type Row } from "../results/tally";
import { page } from "./page";

/** One student's page. It links to nothing, so it can be sent by itself. */
export function feedbackPage(title: string, row: Row, report?: Report): string {
  return page(
    `${title}: ${who(row)}`,
    <>
      <h1>{title}</h1>
      <p class="caption">
        {who(row)}
        {row.isLate && " · late"}
        {report && ` · ${report.file} · seed ${report.seed}`}
      </p>
      {report ? (
        <Graded report={report} />
      ) : (
        <p class="hint">
          <strong>This could not be graded, which is not a zero.</strong> The reason: {row.reason}
        </p>
      )}
    </>,
  );
}

function Graded({ report }: { report: Report }): JSX.Element {
  const { score, maxScore, problem, notes, functions } = report;
  return (
    <>
      <p class="figures">
        <span>
          <b>
            {score}/{maxScore}
          </b>
          points
        </span>
      </p>
      {notes.map((note) => (
        <p class="hint">{note}</p>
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
                {describeStatus(result, report)} <b>{`${result.score}/${result.maxScore}`}</b>
              </small>
            </h2>
            {result.status !== "passed" && <Checks checks={result.checks} />}
          </section>
        ))
      )}
    </>
  );
}
