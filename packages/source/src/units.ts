// What an assignment asks of a submission: exports, each made of units.

/** The name of a function that is a whole program. Other code asks `isProgram`, and not for this name. */
export const MAIN = "main";

/** The export that stands for a script. */
export const PROGRAM = "program";

/** The export that stands for a student's own tests, which are a script too. */
export const OWN_TESTS = "ownTests";

export const isOwnTests = (file: string): boolean => /\.spec\.[jt]s$/i.test(file);

export const scriptNameOf = (file: string): string => (isOwnTests(file) ? OWN_TESTS : PROGRAM);

/** The message of the error that each function of a starter file throws. */
export const PLACEHOLDER = "Not written yet";

/** One export of a student's file that is to be tracked. */
export interface Export {
  name: string;
  file: string;
  kind: "function" | "class" | "value";
  isDefault?: boolean;
  /** Set if it is what `require` gives for its file. */
  isWhole?: boolean;
  /** Set if tests reach it by its top-level name, so that it need not be exported. */
  isGlobal?: boolean;
  /** Set if it is its whole file, run from the top. */
  isScript?: boolean;
  /** Whether the tests get promises from it. */
  isAsync?: boolean;
  /** A class's tracked methods, apart from its constructor. */
  methods?: string[];
  /** Whether printing is its job. What the others print is shown, but never compared. */
  prints?: boolean;
  /** Whether it is a whole program, which `gridbook play` can run. If so it may exit, and never runs while its file loads. */
  isProgram?: boolean;
}

/** What can run, be blamed and be replaced by itself: a function, a value, or a class's member. */
export interface Unit {
  /** Such as "Stack.push". It is a label and a key, and is never taken apart. */
  name: string;
  /** The name of its export. */
  owner: string;
  member?: string;
}

export const unitOf = (owner: string, member?: string): Unit =>
  member === undefined ? { name: owner, owner } : { name: `${owner}.${member}`, owner, member };

export function unitsOf({ name, kind, methods = [] }: Export): Unit[] {
  const members = kind === "class" ? ["constructor", ...methods] : [undefined];
  return members.map((member) => unitOf(name, member));
}

/**
 * The names that tell one assignment's file from another's. Any assignment may have a `main`, so that
 * counts only if it is the one export. A script has no name in its text.
 */
export const telltalesOf = (exports: Pick<Export, "name" | "isProgram" | "isScript">[]): string[] =>
  exports
    .filter(({ isProgram, isScript }) => !isScript && (!isProgram || exports.length === 1))
    .map(({ name }) => name);
