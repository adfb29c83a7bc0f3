import { textOf } from "@gridbook/common";
import { describeStatus, type Report, toldIn } from "@gridbook/feedback/report";
import { Checks, PagePicture, ProblemView, Prose, StatusMark } from "@gridbook/widgets";
import type { JSX } from "preact";
import { toldOnce } from "./remarks";

/** What the checks made of some work. A page that may be printed has it `isUnfolded`. */
export function Results({
  report,
  isUnfolded,
}: {
  report: Report;
  isUnfolded?: boolean;
}): JSX.Element {
  const { problem, notes, functions, pages = [] } = report;
  return (
    <>
      {pages.map(({ file, html }) => (
        <PagePicture html={html} caption={`${file}, once its scripts have run`} />
      ))}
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
              <Checks
                checks={toldOnce(result.checks)}
                tests={result.tests}
                isUnfolded={isUnfolded}
              />
            )}
          </section>
        ))
      )}
    </>
  );
}
