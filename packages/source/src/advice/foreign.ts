// Advice on what belongs to another language or to a web page, for errors and the type checker alike.
import { adviceIn, JAVA_LIST_METHODS, JAVA_METHODS, JAVA_NAMES, type Habits } from "./java-habits";

const PAGE_NAMES: Habits = [
  [
    /^confirm\s*\(/,
    "That exists only in a web page. To read what is typed, use the kit's Scanner.",
  ],
  [/^alert\s*\(/, "That exists only in a web page. To show something, use the kit's println."],
  [/^(?:document|window)\./, "That exists only in a web page, and this code runs without one."],
];

/** `code` starts at a name that is not defined. */
export const adviceOnName = (code: string): string | undefined =>
  adviceIn([...JAVA_NAMES, ...PAGE_NAMES], code);

/** `member` is a method that does not exist, as `owner.name`. */
export const adviceOnMethod = (member: string, isOfList: boolean): string | undefined =>
  adviceIn(isOfList ? [...JAVA_METHODS, ...JAVA_LIST_METHODS] : JAVA_METHODS, member);
