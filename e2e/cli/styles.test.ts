// Each reference, rewritten in styles that mean the same, must get full marks.
import { readAssignmentFolder } from "@gridbook/course";
import { gradeDirectly } from "@gridbook/course/direct";
import { published } from "@gridbook/feedback/report";
import { Random } from "@gridbook/kit";
import path from "node:path";
import { ASSIGNMENTS, SLUGS } from "../helpers";
import { METHOD_STYLES, restyle } from "./restyle";

const SEEDS = Array.from({ length: Number(process.env.STYLE_SEEDS ?? 3) }, (_, seed) => seed + 1);

async function expectFullMarks(slug, choose) {
  const folder = readAssignmentFolder(path.join(ASSIGNMENTS, slug));
  const files = Object.entries(folder.reference).map(([name, text]) => [
    name,
    name.endsWith(".spec.ts") ? text : restyle(text, choose),
  ]);
  const source = Object.fromEntries(files);
  const report = await gradeDirectly({ folder, source, file: "restyled", seed: 1 });
  const { score, notes, functions } = published(report);
  const failures = functions.flatMap(({ checks }) =>
    checks.flatMap(({ message }) => message ?? []),
  );
  const outcome = { score, notes, failures, crashes: report.crashes };
  const expected = { score: 100, notes: [], failures: [], crashes: [] };
  expect(score === 100 ? outcome : { ...outcome, source }).toEqual(expected);
}

function byChance(seed) {
  const random = new Random(seed * 7919);
  return (styles) => Object.values(styles)[random.nextInt(Object.keys(styles).length)];
}

describe.each(SLUGS)("%s", (slug) => {
  test.each(SEEDS)("in the mixed styles of seed %i", (seed) =>
    expectFullMarks(slug, byChance(seed)),
  );
});

test.each(Object.keys(METHOD_STYLES))("minesweeper with every method in the style %s", (name) => {
  const others = byChance(name.length);
  return expectFullMarks("minesweeper", (styles) =>
    styles === METHOD_STYLES ? styles[name] : others(styles),
  );
});
