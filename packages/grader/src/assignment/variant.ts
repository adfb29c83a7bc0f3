/** The reference with a function or two rewritten, and the grade that it must get. */
export interface Variant {
  name: string;
  /** A function, a class or a "Class.method", to a new body under the same signature. */
  bodies?: Record<string, string>;
  /** One of those, or a constant, to code that replaces the whole declaration. */
  declarations?: Record<string, string>;
  /** One of the student's files, to the whole of its text. */
  files?: Record<string, string>;
  /** Code for the end of the file, or of the first that is changed. */
  extra?: string;
  /** Exactly the functions, classes or methods that lose points. Left out for a right answer. */
  loses?: string[];
  /** The id of the hint that must be given. No other hint may be. */
  hint?: string;
}
