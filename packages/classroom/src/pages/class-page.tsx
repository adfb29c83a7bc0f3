// index.html: the page about a whole class, which is for staff.
import { plural } from "@gridbook/common";
import { totalOf } from "@gridbook/course";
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
  exam: Exam,
  rows: Row[],
  groups: Group[],
  findings: Finding[],
  alike: number,
): string {
  const { assignment, functions } = exam;
  return page(
    `${assignment.title}: the class`,
    <>
      <h1>{assignment.title}: the class</h1>
      <p class="caption">For staff only. Students get their own pages.</p>
      <Summary exam={exam} rows={rows} />
      {findings.length > 0 && <Findings findings={findings} />}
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

/** Until the marking is finished, only the checks' scores are there for the whole class. */
function Summary({ exam, rows }: { exam: Exam; rows: Row[] }): JSX.Element {
  const finalScores = rows.flatMap(({ score }) => score ?? []);
  const toMark = rows.filter(({ grade, score }) => grade && score === undefined).length;
  const isMarking = toMark > 0;
  const scores = isMarking ? rows.flatMap(({ grade }) => grade?.score ?? []) : finalScores;
  const total = isMarking ? totalOf({ ...exam.assignment, rubric: undefined }) : exam.total;

  const source = isMarking ? " from the checks" : "";
  const figures: Record<string, number | string> = {};
  figures.students = rows.length;
  figures.graded = finalScores.length + toMark;
  if (isMarking) figures["still to mark by hand"] = toMark;
  figures[`median score${source}`] = scores.length > 0 ? rounded(medianOf(scores)) : "–";
  figures[`full marks${source}`] = scores.filter((score) => score >= total).length;
  return (
    <>
      <Figures of={figures} />
      <section>
        <h2>{`Scores${source}`}</h2>
        <Histogram scores={scores} total={total} />
      </section>
    </>
  );
}

function medianOf(scores: number[]): number {
  const sorted = scores.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** At most ten bins of whole points, and one more for full marks. */
function Histogram({ scores, total }: { scores: number[]; total: number }): JSX.Element {
  const width = Math.ceil(total / 10);
  const starts = range(0, Math.ceil(total / width)).map((bin) => Math.min(bin * width, total));
  const bins = starts.map((start, bin) => {
    const end = starts.at(bin + 1) ?? Infinity;
    const count = scores.filter((score) => score >= start && score < end).length;
    const isRange = end > start + 1 && end < Infinity;
    // The zero-width space lets a label wrap on a narrow screen.
    return { count, label: isRange ? `${start}–\u200b${end - 1}` : `${start}` };
  });
  const tallest = Math.max(1, ...bins.map(({ count }) => count));
  return (
    <ol class="histogram">
      {bins.map(({ count, label }) => (
        <li>
          <b>{count}</b>
          <i style={{ height: `${(8 * count) / tallest}rem` }} />
          <span>{label}</span>
        </li>
      ))}
    </ol>
  );
}

function Findings({ findings }: { findings: Finding[] }): JSX.Element {
  return (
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
