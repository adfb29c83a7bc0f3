// What linking must do to one file. body.ts and wrapper.ts both work from this.
import {
  type Export,
  type Found,
  LINKER,
  type Program,
  type SourceFile,
  type Unit,
} from "@gridbook/source";
import type { AnyNode } from "acorn";
import { helpersOf } from "./classes";
import type { Edits } from "./edits";

/** How a course's own runner loads the student's files, where the author has written the starter. */
export interface Loading {
  /** The paths of the plain scripts, in the order in which a page would run them before the tests. */
  scripts?: string[];
  /** Set if the course compiles with Babel, which makes all code strict. */
  isStrict?: boolean;
  /** Set if the tests use rewire, which lets them assign to a `const`. */
  isRewired?: boolean;
  /** Set if they compile the student's text with Babel, which turns a `const` into a variable. */
  isCompiled?: boolean;
}

export interface LinkOptions {
  /** The indexes of the top-level statements to leave out. */
  skipped?: number[];
  /** Makes private names ordinary, so that another file's methods can work on this one's objects. */
  isOpen?: boolean;
  /** For the reference: the student's units, for which its own may stand in. It needs `isOpen` too. */
  lends?: string[];
  /** Methods that have stand-ins, and that a field of the same name would hide. That field is renamed. */
  unhidden?: Unit[];
  /** The values that have stand-ins. Any other that is a `const` stays one. */
  replacedValues?: string[];
  /** Set if tests may reach the file's top-level names. */
  loading?: Loading;
  /** Whether to insert the calls of the tracer. */
  isTraced?: boolean;
  /** The given modules whose exports a test may replace, so that each use must look them up again. */
  replaceable?: string[];
  /** The code that an experiment inserts. */
  edits?: Edits;
}

/** An export that the assignment asks for, with what the file has for it. */
export type TrackedExport = Omit<Export, "methods"> & Omit<Found, "methods">;

export interface LinkPlan {
  program: Program;
  file: SourceFile;
  options: LinkOptions;
  tracked: TrackedExport[];
  /** The top-level statements to leave out. */
  skipped: Set<AnyNode | undefined>;
  /** For the reference: the names of its methods that the student is not asked to write. */
  helpers: string[];
}

export function planLink(program: Program, file: SourceFile, options: LinkOptions): LinkPlan {
  const tracked = program.wanted
    .filter((wanted) => wanted.file === file.name)
    .flatMap((wanted) => {
      const found = program.found.get(wanted.name);
      return found ? { ...wanted, ...found } : [];
    });
  const faulting = (options.skipped ?? []).map((index) => program.statements[index].node);
  const unparsed = file.values.map((name) => file.bindings.get(name)?.statement);
  const skipped = new Set([...faulting, ...unparsed]);
  const helpers = options.lends ? helpersOf(program, options.lends) : [];
  return { program, file, options, tracked, skipped, helpers };
}

const FROM = "$from$";
const TO = "$to$";

/**
 * Code that puts the tracked form of an export in its variable, so that the file's own calls are
 * tracked too. The arrow function is the linker's `Swap`.
 */
export function rebind(name: string, local: string): string {
  const swap = `(${FROM},${TO})=>{if(${local}===${FROM})${local}=${TO}}`;
  return `${local}=${LINKER}.track("${name}",${local},${swap});`;
}

/** Code that tells the linker of an export, and leaves its variable alone. */
export const note = (name: string, local: string): string => `${LINKER}.track("${name}",${local});`;
