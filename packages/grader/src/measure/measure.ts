// Runs the tests on the reference, to learn what they are about and what they need.
import { UserError } from "@gridbook/common";
import * as kit from "@gridbook/kit";
import {
  DEFAULT_SEED,
  describeFault,
  isRunaway,
  LIMITS,
  Program,
  Runner,
  Stopped,
  type Budget,
  type Engine,
} from "@gridbook/sandbox";
import { unitsOf, type Part } from "@gridbook/source";
import { exportOf, type Check, type FunctionSpec, type Rubric, type Sources } from "../assignment";
import { withStage } from "../attempt";
import { collect, runTest } from "../suite/run";
import type { Test, Tree } from "../suite/tree";
import { attribute } from "./subjects";

/** What the reference may use. */
const GENEROUS = { steps: 50_000_000, totalSteps: 200_000_000, calls: 100_000 };
/** A student's code may take this many times what the reference does. */
const HEADROOM = 10;
const EXCESSES: Record<string, string> = {
  loop: "takes over 50 million steps in a call, or 100,000 calls, too many to allow a whole class",
  recursion: "goes too deep for the sandbox, which allows about 1,000 calls",
  memory: "needs more memory than the sandbox has",
  flood: "prints more than the sandbox allows",
};
const POINTS = /\s*\((\d+(?:[.,]\d+)?) points?\)\s*$/i;

const withHeadroom = (need: number, least: number): number =>
  Math.max(1, Math.ceil((need * HEADROOM) / least)) * least;

type Rig = Parameters<typeof withStage>[0];

interface Measured extends Budget {
  passes: boolean;
  asked: string[];
  printers: string[];
  isInOrder?: boolean;
}

/** `heading` is the title and summary, unless a released checks.ts has its own. */
export async function measure(
  engine: Engine,
  sources: Sources,
  reference: string,
  heading: Pick<Rubric, "title" | "summary">,
): Promise<Rubric> {
  const place = `assignments/${sources.slug}`;
  const program = Program.compile(reference);
  if (!(program instanceof Program))
    throw new UserError(`${place}/staff/solution.ts does not parse. ${program.message}`);
  const rigFor = (parts: Part[]): Rig => {
    const surroundings = { parts, seed: DEFAULT_SEED, modules: sources.modules };
    const runner = new Runner(engine, program.tracking(parts), surroundings, GENEROUS.steps);
    return { assignment: { ...sources, parts, params: {} }, runner, seed: DEFAULT_SEED };
  };

  const { exported, constants, loadSteps } = await survey(rigFor([]), program, place);
  const loud = rigFor(exported.map((part) => ({ ...part, prints: true })));
  const tree = await collectAll(loud);
  const { tests } = tree;
  const measured: Measured[] = [];
  for (const test of tests) measured.push(await measureTest(loud, test));

  const namesOf = ({ blocks, title }: Test): string[] => [
    ...blocks.slice(1).map((block) => block.title),
    title,
  ];
  const declared = new Map(
    tests.flatMap(({ blocks }) =>
      blocks.flatMap(({ title, declared }) => (declared ? [[title, declared] as const] : [])),
    ),
  );
  const ghost = [...declared.keys()].find((name) => !exported.some((part) => part.name === name));
  if (ghost)
    throw new UserError(
      `${place}/checks.ts has checks for ${ghost}, but staff/solution.ts has no "export function ${ghost}". Correct the name, or write the function.`,
    );
  const printers = new Set(measured.flatMap((each) => each.printers));
  const all = exported.map((part) => ({
    ...part,
    prints: declared.get(part.name)?.prints ?? printers.has(part.name),
  }));

  // Now it is known whose output counts. What still fails may rely on the tests before it.
  const quiet = rigFor(all);
  for (const [index, test] of tests.entries()) {
    for (const isInOrder of [false, true]) {
      if (measured[index].passes) break;
      const again = await measureTest(quiet, test, isInOrder);
      if (again.passes) measured[index] = again;
    }
  }

  const abouts = attribute(
    tests.map((test, index) => ({ names: namesOf(test), asked: measured[index].asked })),
    all,
  );
  // A describe around everything says nothing that the assignment's title does not.
  const hasWrapper = tests.every(({ blocks }) => blocks[1] && blocks[1] === tests[0].blocks[1]);
  const functions: FunctionSpec[] = [];
  const ids = new Set<string>();
  tests.forEach((test, index) => {
    const { name, subjects, namedAt } = abouts[index];
    const { steps, totalSteps, calls, isInOrder, passes } = measured[index];
    const names = namesOf(test);
    const isWrapper = (at: number): boolean =>
      at === 0 && hasWrapper && !subjects.some((unit) => unit.endsWith(`.${names[0]}`));
    const title = names
      .filter((text, at) => text && at !== namedAt && !isWrapper(at))
      .join(" ")
      .replace(POINTS, "");
    let id = `${name} ${title}`;
    for (let count = 2; ids.has(id); count++) id = `${name} ${title} (${count})`;
    ids.add(id);
    const check: Check = {
      ...{ id, title, points: pointsIn(names, place), names, path: test.path, subjects, isInOrder },
      steps: Math.max(
        withHeadroom(steps, LIMITS.steps),
        ...test.blocks.map((block) => block.steps),
      ),
      totalSteps: withHeadroom(totalSteps, LIMITS.totalSteps),
      calls: withHeadroom(calls, LIMITS.calls),
      isUnmet: !passes || undefined,
    };
    if (!functions.some((spec) => spec.name === name)) functions.push({ name, checks: [] });
    functions.find((spec) => spec.name === name)!.checks.push(check);
  });

  const used = new Set([
    ...abouts.flatMap(({ subjects }) => subjects),
    ...measured.flatMap(({ asked }) => asked),
  ]);
  const hasChecks = (name: string): boolean => functions.some((spec) => spec.name === name);
  const parts = all
    .filter(
      (part) =>
        hasChecks(part.name) ||
        (part.kind !== "value" && unitsOf(part).some((unit) => used.has(unit))),
    )
    .map((part) => ({
      ...part,
      methods: part.methods?.filter((key) => used.has(`${part.name}.${key}`)),
    }));
  const params = parts.flatMap((part) =>
    unitsOf(part).map((unit) => {
      const found = quiet.runner.program.parts.get(exportOf(unit))!;
      const own = part.kind === "class" ? found.methods.get(unit.split(".")[1]) : found;
      return [unit, declared.get(unit)?.params ?? own?.params];
    }),
  );
  return {
    title: heading.title,
    summary: heading.summary,
    constants: Object.fromEntries(Object.entries(constants).filter(([name]) => !hasChecks(name))),
    ...tree.declared,
    importable: [...new Set([...Object.keys(kit), ...program.imports.map(({ local }) => local)])],
    skipped: tree.skipped,
    hints: hintsIn(tests, place),
    loadSteps,
    parts,
    params: Object.fromEntries(params.filter(([, names]) => names)),
    functions,
  } as Rubric;
}

function hintsIn(tests: Test[], place: string): Rubric["hints"] {
  const texts = new Map<string, string>();
  for (const { id, text } of tests.flatMap(({ blocks }) => blocks.flatMap(({ hints }) => hints))) {
    if ((texts.get(id) ?? text) !== text)
      throw new UserError(`${place}: two hints have the id "${id}". Rename one.`);
    texts.set(id, text);
  }
  return Object.fromEntries(texts);
}

function pointsIn(names: string[], place: string): number {
  const misplaced = names.slice(0, -1).find((title) => POINTS.test(title));
  if (misplaced)
    throw new UserError(
      `${place}: the describe "${misplaced}" has points. Put them at the end of its tests' titles.`,
    );
  const points = Number(POINTS.exec(names.at(-1)!)?.[1] ?? 1);
  if (Number.isInteger(points)) return points;
  throw new UserError(`${place}: the test "${names.at(-1)}" needs whole points.`);
}

/** What the reference's exports are, once it has loaded. */
async function survey(
  rig: Rig,
  program: Program,
  place: string,
): Promise<{ exported: Part[] } & Pick<Rubric, "constants" | "loadSteps">> {
  const startup = await rig.runner.startup();
  const fault = startup.fault ?? [...startup.skipped.values()].find(Boolean);
  if (fault)
    throw new UserError(`${place}/staff/solution.ts does not load. ${describeFault(fault)}`);
  return rig.runner.run("exports", GENEROUS, (session) => {
    session.restart();
    const loadSteps = withHeadroom(session.needs.steps, LIMITS.steps);
    const constants: Rubric["constants"] = {};
    const exported = program.exported.flatMap((part): Part[] => {
      const value = session.import(part.isDefault ? "default" : part.name);
      if (typeof value !== "function") {
        const isPlain = ["string", "boolean"].includes(typeof value) || Number.isFinite(value);
        if (isPlain) constants[part.name] = value as string;
        return [part];
      }
      // A class of errors is given, not graded.
      if (value.prototype instanceof Error) return [];
      return [part.kind === "value" ? { ...part, kind: "function" } : part];
    });
    if (exported.length === 0)
      throw new UserError(
        `${place}/staff/solution.ts exports nothing to grade. Put "export" before each function or class that the tests import.`,
      );
    return { exported, constants, loadSteps };
  });
}

function collectAll(rig: Rig): Promise<Tree> {
  return withStage(rig, "the file", GENEROUS, (stage) => {
    try {
      const tree = collect(rig.assignment, stage);
      if (stage.refusal) throw stage.refusal;
      if (tree.tests.length > 0) return tree;
    } catch (error) {
      if (error instanceof UserError) throw error;
      throw new UserError(
        `It could not be loaded: ${String(error).split("\n")[0]}. Correct it there, or restore the file.`,
      );
    }
    throw new UserError("It has no test that runs. Add one, or take away the x or the .skip.");
  });
}

function measureTest(rig: Rig, { title, path }: Test, isInOrder?: boolean): Promise<Measured> {
  return withStage(rig, title, GENEROUS, (stage) => {
    const passes = !runTest(rig.assignment, stage, path, isInOrder);
    const { mark, needs } = stage.session;
    const kind = stage.stuck?.failure.kind;
    // While all output counts, a debugging print may flood. The second go tells.
    if (kind && isRunaway(kind) && (kind !== "flood" || isInOrder !== undefined))
      stage.refuse(
        `In the test "${title}", the solution ${EXCESSES[kind] ?? EXCESSES.loop}. Make the case smaller, or skip the test.`,
      );
    return {
      passes,
      asked: mark.asked,
      ...needs,
      printers: [...stage.printers],
      isInOrder: isInOrder || undefined,
    };
  }).catch((error) => {
    if (!(error instanceof Stopped)) throw error;
    throw new UserError(
      `assignments/${rig.assignment.slug}: the test "${title}" never ends. Look for a loop in it.`,
    );
  });
}
