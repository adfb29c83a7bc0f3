export const KIT = "@gridbook/kit";
/** The function that is a whole program: it can be played, may exit, and never runs at load. */
export const MAIN = "main";
/** Takes the place of # in private names, where another file's methods must reach them. */
export const PRIVATE = "$private$";

/** One export of the student's file that is to be tracked. */
export interface Part {
  name: string;
  kind: "function" | "class" | "value";
  isDefault?: boolean;
  /** A class's tracked methods, apart from its constructor. */
  methods?: string[];
  /** Whether printing is its job. What the others print is shown, but never compared. */
  prints?: boolean;
}

/** What can run, and be replaced, by itself: a function, a value, or "Class.method". */
export function unitsOf({ name, kind, methods = [] }: Part): string[] {
  return kind === "class" ? ["constructor", ...methods].map((key) => `${name}.${key}`) : [name];
}
