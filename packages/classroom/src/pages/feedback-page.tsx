import type { Report } from "@gridbook/feedback/report";
import { isCodeFile, type Submission } from "@gridbook/source";
import type { JSX } from "preact";
import { describeAdjustment } from "../adjustments/adjustment";
import { blankness, describeBlank } from "../download/latest";
import { type Comment, describeComment } from "../marks/marked";
import { who, type Row } from "../results/row";
import { describeDeduction, describeOpen, describeItem } from "../results/score";
import { isImage } from "./images";
import { linesOf, Listing, MAX_LINES } from "./listing";
import { Figures, page } from "./page";
import { remarksByLine } from "./remarks";
import { Results } from "./results";

export interface Feedback {
  title: string;
  total: number;
  row: Row;
  /** As the student may see it. */
  report?: Report;
  files?: Submission;
  /** The other files that were handed in, if a marker has commented on them. */
  attachments?: Submission;
}

/** One student's page. It links to nothing, so it can be sent by itself. */
export function feedbackPage({ title, total, row, report, files, attachments }: Feedback): string {
  const { score, marked } = row;
  const { items = [], comments = [] } = marked ?? {};
  const decided = [
    ...items.map(describeItem),
    ...comments.filter(({ line }) => !line || line > MAX_LINES).map(describeComment),
    ...row.adjustments.map(describeAdjustment),
    describeDeduction(row) ?? describeOpen(row),
    comments.some(({ line }) => line) &&
      "There are comments in your code, at the end of this page.",
  ].filter(Boolean);
  const figures = {
    points: score === undefined ? undefined : `${score}/${total}`,
    "from the checks":
      !report?.functions.length || (report.score === score && items.length === 0)
        ? undefined
        : report?.score,
    "marked by hand": items.length > 0 && score !== undefined ? marked!.points : undefined,
  };
  return page(
    `${title}: ${who(row)}`,
    <>
      <h1>{title}</h1>
      <p class="caption">
        {who(row)}
        {row.isLate && " · late"}
        {report && ` · ${report.file} · seed ${report.seed}`}
      </p>
      {(report ?? score) !== undefined && <Figures of={figures} />}
      {decided.length > 0 && (
        <section class="card decided">
          <h2>From your instructor</h2>
          {decided.map((text) => (
            <p>{text}</p>
          ))}
        </section>
      )}
      {report ? (
        <Graded report={report} files={{ ...files, ...attachments }} comments={comments} />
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

function Graded({
  report,
  files,
  comments,
}: Required<Pick<Feedback, "report" | "files">> & { comments: Comment[] }): JSX.Element {
  const blank = blankness(report, files);
  const names = Object.keys(files);
  if (blank && comments.length === 0) return <p class="hint">{describeBlank(blank)}</p>;
  return (
    <>
      {blank ? <p class="hint">{describeBlank(blank)}</p> : <Results report={report} isUnfolded />}
      <section>
        <h2>{names.every(isCodeFile) ? "Your code" : "Your work"}</h2>
        {names.map((name) => {
          const lines = isImage(name, files[name]) ? ["(a picture)"] : linesOf(files[name]);
          return (
            <>
              {names.length > 1 && <h3>{name}</h3>}
              <Listing
                lines={lines.slice(0, MAX_LINES)}
                remarks={remarksByLine(report, name)}
                comments={comments.filter(({ file }) => file === name)}
              />
              {lines.length > MAX_LINES && <p class="caption">The rest is left out.</p>}
            </>
          );
        })}
      </section>
    </>
  );
}
