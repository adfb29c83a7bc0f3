// Makes checks of the tests, once it is known what each is about and what it needs.
import { groupBy, userError } from "@gridbook/common";
import { type Budget, LIMITS } from "@gridbook/sandbox";
import { basesOf, type Program, tokensOf, type Unit, unitsOf } from "@gridbook/source";
import type { Check, FunctionSpec, Sources } from "../assignment/assignment";
import type { Test } from "../suite/tree";
import { groupsOf } from "../assignment/groups";
import { dependsOnRounding } from "./rounding";
import type { ReferenceRun } from "./run-file";
import { reserveFor, withHeadroom, WITHOUT_REFERENCE } from "./runs";
import { attribute } from "./subjects";

const POINTS = /\s*\((\d+(?:[.,]\d+)?) points?\)\s*$/i;

/** The exports and the files that have checks, in the order of the tests. */
export function rowsOf(runs: ReferenceRun[], program: Program, sources: Sources): FunctionSpec[] {
  const { ownStarter, lacksReference, files } = sources;
  const place = `assignments/${sources.slug}`;
  const seen = runs.map(({ test, asked, file }) => ({
    names: [...test.blocks.slice(1).map((block) => block.title), test.title],
    // A test that fails on the starter ends before it has called all that it is about.
    asked:
      ownStarter && (lacksReference || asked.length === 0)
        ? withMentions(asked, test, program)
        : asked,
    file: ownStarter && (fileNamedBy(test, files) ?? file ?? files[0]),
  }));
  const abouts = attribute(seen, program.wanted, (name, base) =>
    basesOf(program, name).includes(base),
  );
  // A describe around everything says nothing that the assignment's title does not.
  const wrapperAt = groupsOf(sources.suite).length > 1 ? 1 : 0;
  const wrapperOf = ({ test }: ReferenceRun): unknown => test.blocks[wrapperAt + 1];
  const byGroup = groupBy(runs, ({ test }) => test.blocks[wrapperAt]);
  const wrappers = new Set(
    [...byGroup.values()]
      .filter((group) => !sources.suite.hidden && new Set(group.map(wrapperOf)).size === 1)
      .map(([first]) => wrapperOf(first)),
  );
  const hasWrapper = (run: ReferenceRun): boolean =>
    wrapperOf(run) !== undefined && wrappers.has(wrapperOf(run));
  const rows = new Map<string, Check[]>();
  const counts = new Map<string, number>();
  runs.forEach((run, index) => {
    const { test, isAlone, passes, exactNumbers, bugs, isUnawaited } = run;
    const { name, subjects, namedAt } = abouts[index];
    const { names } = seen[index];
    const isWrapper =
      hasWrapper(run) && !subjects.some(({ member }) => member === names[wrapperAt]);
    const title = names
      .filter(
        (text, at) =>
          text &&
          !(text === name && files.includes(name)) &&
          at !== namedAt &&
          !(at === wrapperAt && isWrapper),
      )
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
      ...(lacksReference ? WITHOUT_REFERENCE : budgetOf(run)),
      bugs,
      isUnawaited,
      isUnmet: (!passes && !lacksReference) || undefined,
      dependsOnRounding: dependsOnRounding(program, subjects, exactNumbers) || undefined,
    });
  });
  return [...rows].map(([name, checks]) => ({ name, checks }));
}

/** A page's tests use all its files at once, so only a describe can say which one they are about. */
const fileNamedBy = ({ blocks }: Test, files: string[]): string | undefined =>
  blocks.findLast(({ title }) => files.includes(title))?.title;

function budgetOf({ test, needs, isAlone }: ReferenceRun): Budget {
  const allowed = test.blocks.map((block) => block.steps);
  return {
    steps: Math.max(withHeadroom(needs.steps, LIMITS.steps), ...allowed),
    totalSteps: withHeadroom(needs.totalSteps, LIMITS.totalSteps),
    calls: withHeadroom(needs.calls, LIMITS.calls),
    reserve: isAlone ? undefined : reserveFor(needs),
  };
}

/** Adds the exports that a test's own code names. */
function withMentions(asked: Unit[], { body }: Test, { wanted }: Program): Unit[] {
  const tokens = tokensOf(String(body));
  const words = new Set(tokens.filter(({ kind }) => kind === "word").map(({ text }) => text));
  const mentioned = wanted
    .filter(({ name }) => words.has(name) && !asked.some(({ owner }) => owner === name))
    .map((each) => unitsOf(each)[0]);
  return [...asked, ...mentioned];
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
