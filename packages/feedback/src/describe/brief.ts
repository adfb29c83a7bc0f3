// Writes a value short enough to stand in a sentence.
import { clip, show } from "@gridbook/common";
import { remoteName } from "@gridbook/sandbox";

/** No more of a value's text than this is searched for a difference. */
export const MAX_TEXT_LENGTH = 20_000;
const BRIEF_LENGTH = 60;
/** How many characters are kept before a difference, where the start of a text is cut. */
const LEAD_IN = 20;

export const brief = (value: unknown, length = BRIEF_LENGTH): string =>
  clip(display(value, length), length);

/** Two values, cut so that what is left shows where they differ. */
export function briefs(yours: unknown, expected: unknown): [string, string] {
  const mine = display(yours, MAX_TEXT_LENGTH);
  const wanted = display(expected, MAX_TEXT_LENGTH);
  const differsAt = sharedPrefixLength(mine, wanted);
  const isTooLong = Math.max(mine.length, wanted.length) > BRIEF_LENGTH;
  const differsLate = mine !== wanted && differsAt > BRIEF_LENGTH - LEAD_IN;
  if (!isTooLong || !differsLate) return [brief(yours), brief(expected)];
  const cut = (text: string): string => clip(`…${text.slice(differsAt - LEAD_IN)}`, BRIEF_LENGTH);
  return [cut(mine), cut(wanted)];
}

export function sharedPrefixLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** One of Jest's patterns, such as `expect.any(Number)`. */
export const isMatcher = (value: unknown): value is { toAsymmetricMatcher?: () => string } =>
  remoteName(value) === undefined && typeof Object(value).asymmetricMatch === "function";

function display(value: unknown, room: number): string {
  return isMatcher(value) ? (value.toAsymmetricMatcher?.() ?? String(value)) : show(value, room);
}
