import type { Assignment } from "./assignment";
import { describeFault, KIT, show, type Program, type Startup } from "@gridbook/sandbox";
import { clip, printable } from "@gridbook/sandbox/text";

const MAX_NOTES = 10;

/** Advice about the file as a whole. None of it costs points. */
export function notesOn(assignment: Assignment, program: Program, startup: Startup): string[] {
  return [
    ...importNotes(assignment, program),
    ...skipNotes(program, startup),
    ...constantNotes(assignment, startup),
    ...parameterNotes(assignment, program),
  ]
    .slice(0, MAX_NOTES)
    .map((note) => printable(clip(note, 400)));
}

function importNotes({ modules = [] }: Assignment, { imports }: Program): Set<string> {
  const offered = [KIT, ...modules];
  const list = offered.map((module) => `"${module}"`).join(" and ");
  return new Set(
    imports
      .filter(({ module }) => ![...offered, "console", "process"].includes(module))
      .map(
        ({ module, line }) =>
          `Line ${line} imports "${module}", which is not available. You can import from ${list}.`,
      ),
  );
}

function skipNotes({ statements }: Program, { skipped }: Startup): string[] {
  return statements
    .filter(({ index }) => skipped.has(index))
    .map(({ index, line }) => {
      const fault = skipped.get(index);
      const why = fault ? describeFault(fault) : "It cannot run while the file loads.";
      return `The statement on line ${line} is outside every function, and was skipped. ${why}`;
    });
}

function constantNotes({ constants = {} }: Assignment, startup: Startup): string[] {
  return Object.entries(constants)
    .filter(([name, value]) => startup.constants[name] !== value)
    .map(
      ([name, value]) =>
        `The file should keep the starter's line: export const ${name} = ${show(value)};`,
    );
}

function parameterNotes({ functions }: Assignment, program: Program): string[] {
  return functions.flatMap(({ name, params }) => {
    const { params: theirs, missing } = program.functions.get(name)!;
    if (missing || !theirs || theirs.join() === params.join()) return [];
    return [
      `${name} is called as ${name}(${params.join(", ")}), but yours is declared as ${name}(${theirs.join(", ")}). Keep the starter's parameter list.`,
    ];
  });
}
