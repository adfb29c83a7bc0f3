import { clip, printable, show } from "@gridbook/common";
import {
  describeFault,
  moduleName,
  type Program,
  type Runner,
  type Startup,
} from "@gridbook/sandbox";
import { KIT } from "@gridbook/source";
import type { Assignment } from "./assignment";
import type { CheckResult } from "./report";

const MAX_NOTES = 10;

/** Advice about the file as a whole. None of it costs points. */
export async function notesOn(
  assignment: Assignment,
  runner: Runner,
  shown: CheckResult[],
): Promise<string[]> {
  const { program } = runner;
  return [
    ...syntaxNotes(program, shown),
    ...importNotes(assignment, program),
    ...skipNotes(program, await runner.startup()),
    ...(await constantNotes(assignment, runner)),
    ...parameterNotes(assignment, program),
  ]
    .slice(0, MAX_NOTES)
    .map((note) => printable(clip(note, 400)));
}

function syntaxNotes({ syntaxErrors }: Program, shown: CheckResult[]): string[] {
  return syntaxErrors
    .map(({ message }) => message)
    .filter((message) => !shown.some((check) => check.message?.includes(message)));
}

function importNotes({ modules }: Assignment, { imports }: Program): Set<string> {
  const offered = [KIT, ...Object.keys(modules).map(moduleName)];
  const list = offered.map((module) => `"${module}"`).join(" and ");
  return new Set(
    imports
      .filter(({ module }) => ![...offered, "console", "process", "crypto"].includes(module))
      .map(
        ({ module, line }) =>
          `Line ${line} imports "${module}", which is not available. You can import from ${list}.`,
      ),
  );
}

function skipNotes({ statements, source }: Program, { skipped }: Startup): string[] {
  return statements
    .filter(({ index }) => skipped.has(index))
    .map(({ index, line }) => {
      const fault = skipped.get(index);
      const why = fault ? describeFault(fault, source) : "It cannot run while the file loads.";
      return `The statement on line ${line} is outside every function, and was skipped. ${why}`;
    });
}

async function constantNotes(
  { constants, loadSteps }: Assignment,
  runner: Runner,
): Promise<string[]> {
  const given = Object.entries(constants);
  if (given.length === 0) return [];
  const changed = await runner.run("constants", { steps: loadSteps }, (session) =>
    given.filter(([name, value]) => session.peek(name) !== value),
  );
  return changed.map(
    ([name, value]) =>
      `The file should keep the starter's line: export const ${name} = ${show(value)};`,
  );
}

function parameterNotes({ params }: Assignment, { parts }: Program): string[] {
  return Object.entries(params).flatMap(([unit, wanted]) => {
    const [name, method] = unit.split(".");
    const found = parts.get(name);
    const theirs = method ? found?.methods.get(method)?.params : found?.params;
    if (found?.missing || !theirs || theirs.join() === wanted.join()) return [];
    return [
      `${unit} is called as ${method ?? name}(${wanted.join(", ")}), but yours is declared as ${method ?? name}(${theirs.join(", ")}). Keep the starter's parameter list.`,
    ];
  });
}
