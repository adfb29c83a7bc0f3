// measured.json: an assignment as it was last measured, with hashes of what it was made from.
import type { Assignment, Check } from "@gridbook/grader/front-end";
import { MAIN, unitsOf, type Export } from "@gridbook/source";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { writeByRename } from "../disk/files";

const VERSION = 3;

export interface Measured<Key extends string> {
  from: Record<Key, string>;
  assignment: Assignment;
}

export const inputsHashOf = (...texts: string[]): string =>
  createHash("sha1").update(JSON.stringify(texts)).digest("hex");

export const jsonOf = (measured: Measured<string>): string =>
  JSON.stringify({ version: VERSION, ...measured });

export function readMeasured<Key extends string>(
  file: string,
  slug: string,
): Measured<Key> | undefined {
  try {
    const { version, ...measured } = JSON.parse(readFileSync(file, "utf8"));
    if (measured.assignment.slug !== slug) return undefined;
    if (version === VERSION) return measured;
    if (version !== 1 && version !== 2) return undefined;
    const { entry, ...suite } = measured.assignment.suite;
    // Both had one test file. Version 2 is otherwise whole without what has been added since.
    const assignment = { ...measured.assignment, suite: { ...suite, tests: [entry] } };
    return { ...measured, assignment: version === 1 ? fromVersion1(assignment) : assignment };
  } catch {
    return undefined;
  }
}

type Version1 = Omit<Assignment, "functions"> & {
  parts: Export[];
  functions: {
    name: string;
    checks: (Omit<Check, "subjects"> & { subjects: string[]; isInOrder?: boolean })[];
  }[];
};

/** A handout has no reference to measure again. Version 1 had one file, named "", and units as names. */
function fromVersion1({ parts, functions, suite, ...rest }: Version1): Assignment {
  const file = `${rest.slug}.ts`;
  const exports = parts.map((each) => ({
    ...each,
    file,
    isProgram: each.name === MAIN || undefined,
  }));
  const units = new Map(exports.flatMap(unitsOf).map((unit) => [unit.name, unit]));
  for (const { imports } of Object.values(suite.files))
    for (const name in imports) imports[name] ||= `./${file}`;
  return {
    ...rest,
    files: [file],
    exports,
    suite,
    functions: functions.map(({ name, checks }) => ({
      name,
      checks: checks.map(({ isInOrder, ...check }) => ({
        ...check,
        isAlone: !isInOrder,
        subjects: check.subjects.map((unit) => units.get(unit)!),
      })),
    })),
  };
}

export function writeMeasured(file: string, measured: Measured<string>): void {
  try {
    // By rename, because several commands may be at this at once.
    writeByRename(file, jsonOf(measured));
  } catch {
    // A folder that cannot be written is measured each time.
  }
}
