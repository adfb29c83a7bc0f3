// Makes checks of the tests, once it is known what each is about and what it needs.
import { userError } from "@gridbook/common";
import { LIMITS } from "@gridbook/sandbox";
import type { Program } from "@gridbook/source";
import { basesOf } from "@gridbook/source";
import type { Check, FunctionSpec } from "../assignment/assignment";
import { dependsOnRounding } from "./rounding";
import type { ReferenceRun } from "./run-file";
import { reserveFor, withHeadroom } from "./runs";
import { attribute } from "./subjects";

const POINTS = /\s*\((\d+(?:[.,]\d+)?) points?\)\s*$/i;

/** The exports that have checks, in the order of the tests. `place` is the assignment's folder. */
export function rowsOf(runs: ReferenceRun[], program: Program, place: string): FunctionSpec[] {
  const seen = runs.map(({ test: { blocks, title }, asked }) => ({
    names: [...blocks.slice(1).map((block) => block.title), title],
    asked,
  }));
  const abouts = attribute(seen, program.wanted, (name, base) =>
    basesOf(program, name).includes(base),
  );
  // A describe around everything says nothing that the assignment's title does not.
  const hasWrapper = runs.every(
    ({ test }) => test.blocks[1] && test.blocks[1] === runs[0].test.blocks[1],
  );
  const rows = new Map<string, Check[]>();
  const counts = new Map<string, number>();
  runs.forEach(({ test, needs, isAlone, passes, exactNumbers, bugs, isUnawaited }, index) => {
    const { name, subjects, namedAt } = abouts[index];
    const { names } = seen[index];
    const isWrapper = hasWrapper && !subjects.some(({ member }) => member === names[0]);
    const title = names
      .filter((text, at) => text && at !== namedAt && !(at === 0 && isWrapper))
      .join(" ")
      .replace(POINTS, "");
    let id = `${name} ${title}`;
    while (counts.has(id)) id = `${name} ${title} (${next(counts, `${name} ${title}`)})`;
    counts.set(id, 1);
    if (!rows.has(name)) rows.set(name, []);
    rows.get(name)!.push({
      id,
      title,
      points: pointsIn(names, place),
      names,
      path: test.path,
      subjects,
      isAlone,
      steps: Math.max(
        withHeadroom(needs.steps, LIMITS.steps),
        ...test.blocks.map((block) => block.steps),
      ),
      totalSteps: withHeadroom(needs.totalSteps, LIMITS.totalSteps),
      calls: withHeadroom(needs.calls, LIMITS.calls),
      reserve: isAlone ? undefined : reserveFor(needs),
      bugs,
      isUnawaited,
      isUnmet: !passes || undefined,
      dependsOnRounding: dependsOnRounding(program, subjects, exactNumbers) || undefined,
    });
  });
  return [...rows].map(([name, checks]) => ({ name, checks }));
}

const next = (counts: Map<string, number>, key: string): number =>
  counts.set(key, counts.get(key)! + 1).get(key)!;

function pointsIn(names: string[], place: string): number {
  const misplaced = names.slice(0, -1).find((title) => POINTS.test(title));
  if (misplaced)
    throw userError`${place}: the describe "${misplaced}" has points. Put them at the end of its tests' titles.`;
  const points = Number(POINTS.exec(names.at(-1)!)?.[1] ?? 1);
  if (Number.isInteger(points)) return points;
  throw userError`${place}: the test "${names.at(-1)}" needs whole points.`;
}
