// Finds what the tests want of the student, where the author wrote the starter. That may export
// nothing, or be empty, so the tests themselves are the evidence: what they name, and what they
// reach for when they run.
import { groupBy, userError } from "@gridbook/common";
import { LIMITS } from "@gridbook/sandbox";
import { type Export, freeNamesOf, globalOf, isCodeFile, Program } from "@gridbook/source";
import type { Sources } from "../assignment/assignment";
import { groupOf } from "../assignment/groups";
import { isWithin } from "../suite/tree";
import { runOnReference, TO_GET_A_DOM } from "./run-file";
import { collectAll, type ReferenceContext, type Survey } from "./runs";

/** The frameworks' and Node's. A test file gets these as parameters, so no student can supply one. */
const PROVIDED = new Set(
  `after afterAll afterEach assert before beforeAll beforeEach chai context describe exports expect
  expectAsync fail fdescribe fit it jasmine jest module pending require sinon specify spyOn spyOnAllFunctions
  spyOnProperty suite test vi window xcontext xdescribe xit xspecify xtest __dirname __filename`.split(
    /\s+/,
  ),
);

/** `model` is the reference or the starter. `contextWith` runs that with nothing tracked. */
export async function discover(
  sources: Sources,
  model: Program,
  contextWith: (globals: string[]) => ReferenceContext,
): Promise<Survey> {
  const codes = Object.values(sources.suite.files).map(({ code }) => code);
  const testCode = codes.join("\n");
  const words = new Set(testCode.match(/[\w$]+/g));
  const declared = model.files.flatMap(({ bindings }) => [...bindings.values()]);
  const { globals, written } = globalsIn(codes, new Set(declared.map(({ local }) => local)));
  if (globals.includes("document") && !written.has("document") && !sources.hasDom)
    throw userError`The tests of assignments/${sources.slug} use document. ${TO_GET_A_DOM}`;

  const context = contextWith(globals);
  const { windowNames = [] } = context.assignment;
  const { reached, extensions } = await trialRun(context);
  const usesAuthorsApi = testCode.includes("@gridbook/grader");
  const exported = model.exported.map((each) => ({
    ...each,
    isProgram: usesAuthorsApi ? each.isProgram : undefined,
    // A starter may export what its tests take as a global. A student's file then need not.
    isGlobal: globals.includes(each.name) || undefined,
  }));
  const scripts = model.scripts.filter(({ name }) => usesAuthorsApi && words.has(name));
  const isInScript = (file: string): boolean => scripts.some((each) => each.file === file);
  const known = [...exported, ...scripts];
  const isNew = (name: string): boolean =>
    words.has(name) && !known.some((each) => each.name === name);

  // A name that a test imports must be exported, even if the starter forgets to.
  const importedFrom = (name: string): string | undefined =>
    [...reached].find(
      ([file, names]) => names.has(name) && model.fileNamed(file)?.exports.size,
    )?.[0];
  for (const binding of declared) {
    const { local, at } = binding;
    if (!isNew(local) || !reached.has(at.file) || isInScript(at.file)) continue;
    const each = globalOf(binding);
    const isTaken = globals.includes(local) || reached.get(at.file)?.has(local);
    if (importedFrom(local) && !sources.ownStarter?.isRewired)
      known.push({ ...each, isGlobal: undefined });
    else if (isTaken || (sources.lacksReference && each.kind !== "value")) known.push(each);
  }
  if (sources.lacksReference)
    known.push(
      ...unwrittenExports(sources, { reached, globals, written, testCode }).filter(
        ({ name }) => isNew(name) && !windowNames.includes(name),
      ),
    );

  return {
    exported: withoutNamesakes(known.filter(({ file }) => reached.has(file) || isInScript(file))),
    constants: {},
    loadSteps: LIMITS.steps,
    globals,
    extensions: extensions.filter((name) => words.has(name.split(".")[1])),
    reached: [...reached.keys()],
  };
}

/** A global of the host's is the student's only if the starter or the reference declares it. */
function globalsIn(
  codes: string[],
  declared: Set<string>,
): { globals: string[]; written: Set<string> } {
  const free = codes.map(freeNamesOf);
  const used = new Set(free.flatMap((each) => [...each.used]));
  const globals = [...used].filter(
    (name) =>
      !PROVIDED.has(name) && !name.startsWith("$") && (!(name in globalThis) || declared.has(name)),
  );
  return { globals, written: new Set(free.flatMap((each) => [...each.written])) };
}

/** By each file that the tests use, the names that they take from it. */
type Reached = Map<string, Set<string>>;

async function trialRun(
  context: ReferenceContext,
): Promise<{ reached: Reached; extensions: string[] }> {
  const { tests } = await collectAll(context);
  const reached: Reached = new Map();
  const extensions = new Set<string>();
  const groups = groupBy(tests, ({ path }) => `${groupOf(context.assignment.suite, path)}`);
  for (const [first] of groups.values()) {
    const within = groupOf(context.assignment.suite, first.path);
    const file = { tests: tests.filter(({ path }) => isWithin(path, within)), within };
    await runOnReference(context, file, (_test, _result, testRun) => {
      for (const [name, taken] of testRun.reached)
        reached.set(name, new Set([...(reached.get(name) ?? []), ...taken]));
      const added = testRun.session.sandbox.perform("listExtensions", []).value as
        string[] | undefined;
      for (const name of added ?? []) extensions.add(name);
    });
  }
  return { reached, extensions: [...extensions] };
}

interface Evidence {
  reached: Reached;
  globals: string[];
  written: Set<string>;
  testCode: string;
}

/** What the tests ask for and the starter does not have. How they use it suggests its kind. */
function unwrittenExports(sources: Sources, evidence: Evidence): Export[] {
  const { reached, globals, written, testCode } = evidence;
  function kindOf(name: string): Export["kind"] {
    const escaped = name.replaceAll("$", "\\$");
    if (new RegExp(`\\bnew (\\(0, )?([\\w$]+\\.)?${escaped}\\b`).test(testCode)) return "class";
    return new RegExp(`\\b${escaped}(\\.call\\(void 0,|\\s*\\()`).test(testCode)
      ? "function"
      : "value";
  }

  const isGlobal = sources.ownStarter?.isRewired;
  const imported = [...reached].flatMap(([file, names]) =>
    [...names]
      .filter((name) => /^[\w$]+$/.test(name) && name !== "default" && name !== "then")
      .map((name) => ({ name, file, kind: kindOf(name), isGlobal })),
  );
  const script = [...reached.keys()].find(isCodeFile);
  const given = new Program(sources.modules).files.flatMap(({ bindings }) => [...bindings.keys()]);
  const free = globals.filter((name) => !written.has(name) && !given.includes(name));
  const ofScript = script
    ? free.map((name) => ({ name, file: script, kind: kindOf(name), isGlobal: true }))
    : [];
  const isFirst = ({ name }: Export, index: number, all: Export[]): boolean =>
    all.findIndex((each) => each.name === name) === index;
  return [...imported, ...ofScript].filter(isFirst);
}

/** A name that two files have would mean two things. Their tests are reported under their files. */
function withoutNamesakes(exports: Export[]): Export[] {
  const byName = groupBy(exports, ({ name }) => name);
  return exports.filter(({ name }) => byName.get(name)?.length === 1);
}
