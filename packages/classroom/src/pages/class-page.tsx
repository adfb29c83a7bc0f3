import { totalOf } from "@gridbook/course";
import { range } from "@gridbook/grader";
import type { Assignment } from "@gridbook/grader/front-end";
import { plural } from "@gridbook/sandbox/text";
import type { JSX } from "preact";
import type { Marks, Row } from "../results/tally";
import { page } from "./page";

const MAX_MISTAKES = 10;
const MAX_EXAMPLES = 3;

const link = ({ page, name, id }: Row): JSX.Element => <a href={page}>{name || id}</a>;

/** `hints` gives the wording of each diagnosed mistake. */
export function classPage(
  assignment: Assignment,
  rows: Row[],
  hints: Map<string, string>,
  strays: string[],
): string {
  const grades = rows.flatMap(({ grade }) => grade ?? []);
  const scores = grades.map(({ score }) => score).sort((a, b) => a - b);
  const total = totalOf(assignment);
  const median = (scores[(scores.length - 1) >> 1] + scores[scores.length >> 1]) / 2;
  const troubled = rows.filter((row) => row.reason ?? row.remark ?? row.doubt);
  const figures = {
    students: rows.length,
    graded: grades.length,
    "median score": grades.length > 0 ? median : "–",
    "full marks": scores.filter((score) => score === total).length,
  };
  return page(
    `${assignment.title}: the class`,
    <>
      <h1>{assignment.title}: the class</h1>
      <p class="figures">
        {Object.entries(figures).map(([label, value]) => (
          <span>
            <b>{value}</b> {label}
          </span>
        ))}
      </p>
      <Histogram scores={scores} total={total} />
      <Mistakes rows={rows} hints={hints} />
      <PassRates assignment={assignment} grades={grades.filter(({ couldRun }) => couldRun)} />
      {troubled.length + strays.length > 0 && (
        <section>
          <h2>Needs your attention</h2>
          <ul>
            {troubled.map((row) => (
              <li>
                {link(row)}: {row.reason ?? row.remark} {row.doubt}
              </li>
            ))}
            {strays.map((stray) => (
              <li>{stray} belongs to no student.</li>
            ))}
          </ul>
        </section>
      )}
      <Students rows={rows} />
    </>,
  );
}

/** At most ten bins of whole points, and one more for full marks. */
function Histogram({ scores, total }: { scores: number[]; total: number }): JSX.Element {
  const width = Math.ceil(total / 10);
  const starts = range(0, Math.ceil(total / width)).map((bin) => Math.min(bin * width, total));
  const counts = starts.map(
    (start, bin) =>
      scores.filter((score) => score >= start && score < (starts[bin + 1] ?? Infinity)).length,
  );
  const labelOf = (bin: number): string =>
    starts[bin + 1] > starts[bin] + 1
      ? `${starts[bin]}–\u200b${starts[bin + 1] - 1}`
      : `${starts[bin]}`;
  return (
    <section>
      <h2>Scores</h2>
      <ol class="histogram">
        {counts.map((count, bin) => (
          <li>
            <b>{count}</b>
            <i style={{ height: `${(8 * count) / Math.max(1, ...counts)}rem` }} />
            <span>{labelOf(bin)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Mistakes({ rows, hints }: { rows: Row[]; hints: Map<string, string> }): JSX.Element {
  const commonest = [...hints.keys()]
    .sort()
    .map((key) => ({ key, makers: rows.filter(({ grade }) => grade?.mistakes.includes(key)) }))
    .sort((a, b) => b.makers.length - a.makers.length)
    .slice(0, MAX_MISTAKES);
  return (
    <section>
      <h2>What to reteach</h2>
      <p class="caption">
        {commonest.length > 0
          ? "The commonest mistakes, by the hint that each student got, or else the first check that fails."
          : "No file that could run failed a check."}
      </p>
      {commonest.map(({ key, makers }) => (
        <div class="card">
          <strong>{plural(makers.length, "student")}</strong> in <code>{key.split(" ")[0]}</code>
          <p>{hints.get(key)}</p>
          <p class="caption">
            See {makers.slice(0, MAX_EXAMPLES).map((row, index) => [index > 0 && " · ", link(row)])}
          </p>
        </div>
      ))}
    </section>
  );
}

function PassRates({
  assignment,
  grades,
}: {
  assignment: Assignment;
  grades: Marks[];
}): JSX.Element {
  const checks = assignment.functions.flatMap(({ name, checks }) =>
    checks.map(({ title }) => ({ name, title })),
  );
  return (
    <section>
      <h2>Pass rate per check</h2>
      <p class="caption">Among the {plural(grades.length, "file")} that could run.</p>
      <table>
        {checks.map(({ name, title }, index) => {
          const percent = Math.round(
            (100 * grades.filter(({ passes }) => passes[index]).length) / (grades.length || 1),
          );
          return (
            <tr>
              <th scope="row">
                <code>{name}</code> {title}
              </th>
              <td class="rate">
                <i style={{ "--share": `${percent}%` }} />
              </td>
              <td class="number">{percent}%</td>
            </tr>
          );
        })}
      </table>
    </section>
  );
}

function Students({ rows }: { rows: Row[] }): JSX.Element {
  return (
    <section>
      <h2>Students</h2>
      <table>
        <tr>
          <th>Name</th>
          <th>Id</th>
          <th class="number">Score</th>
        </tr>
        {rows.map((row) => (
          <tr>
            <td>
              {link(row)} {row.isLate && <small class="caption">late</small>}
            </td>
            <td>{row.id}</td>
            <td class="number">{row.grade?.score ?? "not graded"}</td>
          </tr>
        ))}
      </table>
    </section>
  );
}
