import { plural } from "@gridbook/common";
import { range } from "@gridbook/grader";
import type { FunctionSpec } from "@gridbook/grader/front-end";
import type { JSX } from "preact";
import { describeAdjustment, rounded } from "../adjustments/adjustment";
import type { Exam } from "../exam";
import { describeAlike, type Finding } from "../results/findings";
import type { Row } from "../results/row";
import type { Group } from "../reteach/groups";
import { Figures, page } from "./page";
import { link, Reteach } from "./reteach";

/** A longer list is folded, so that it does not push the rest of the page away. */
const MAX_UNFOLDED = 12;

export function classPage(
  { assignment, functions, total }: Exam,
  rows: Row[],
  groups: Group[],
  findings: Finding[],
  alike: number,
): string {
  const scores = rows.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  const median = (scores[(scores.length - 1) >> 1] + scores[scores.length >> 1]) / 2;
  const figures = {
    students: rows.length,
    graded: scores.length,
    "median score": scores.length > 0 ? rounded(median) : "–",
    "full marks": scores.filter((score) => score >= total).length,
  };
  return page(
    `${assignment.title}: the class`,
    <>
      <h1>{assignment.title}: the class</h1>
      <p class="caption">For staff only. Students get their own pages.</p>
      <Figures of={figures} />
      <Histogram scores={scores} total={total} />
      {findings.length > 0 && (
        <section>
          <h2>Needs your attention</h2>
          {findings.map(({ heading, items }) => (
            <details class="card" open={items.length <= MAX_UNFOLDED}>
              <summary>
                <strong>{heading}</strong> ({items.length})
              </summary>
              <ul>
                {items.map(({ row, text }) => (
                  <li>
                    {row && [link(row), ": "]}
                    {text}
                  </li>
                ))}
              </ul>
            </details>
          ))}
        </section>
      )}
      <Reteach groups={groups} />
      <PassRates functions={functions} rows={rows} />
      <section>
        <h2>Alike submissions</h2>
        <p>
          <a href="alike.html">{describeAlike(alike)}</a>
        </p>
      </section>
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

function PassRates({ functions, rows }: { functions: FunctionSpec[]; rows: Row[] }): JSX.Element {
  const grades = rows.flatMap(({ grade }) => (grade?.couldRun ? grade : []));
  const checks = functions.flatMap(({ name, checks }) =>
    checks.map((check) => ({ name, ...check })),
  );
  return (
    <section>
      <h2>Pass rate per check</h2>
      <p class="caption">Among the {plural(grades.length, "file")} that could run.</p>
      <table>
        {checks.map(({ name, title, isHidden }, index) => {
          const passed = grades.filter(({ passes }) => passes[index]).length;
          const percent = Math.round((100 * passed) / (grades.length || 1));
          return (
            <tr>
              <th scope="row">
                <code>{name}</code> {title} {isHidden && <small class="caption">hidden</small>}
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
              {row.adjustments.map((each) => (
                <small class="caption reason">{describeAdjustment(each)}</small>
              ))}
            </td>
            <td>{row.id}</td>
            <td class="number">{row.score ?? (row.grade ? "not fully marked" : "not graded")}</td>
          </tr>
        ))}
      </table>
    </section>
  );
}
