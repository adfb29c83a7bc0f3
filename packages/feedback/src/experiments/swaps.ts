// What beginners mix up: operators, the names of methods, and parts of regular expressions.

/** Any member of a family is tried in the place of any other. */
const FAMILIES = [
  "< <= > >=",
  "=== !==",
  "== !=",
  "+ - * / %",
  "* **",
  "&& ||",
  "?? || &&",
  "& | ^",
  "<< >>",
  "<<= >>=",
  "&= |=",
  "= += -=",
  "*= /= =",
  "++ --",
  "min max",
  "floor ceil round trunc",
  "some every",
  "push unshift",
  "pop shift",
  "slice splice",
  "toUpperCase toLowerCase",
  "toLocaleUpperCase toLocaleLowerCase",
  "startsWith endsWith includes",
  "trim trimStart trimEnd",
  "padStart padEnd",
  "indexOf lastIndexOf",
  "find findIndex filter",
  "map filter flatMap forEach",
  "replace replaceAll",
  "keys values entries",
  "reduce reduceRight",
  "print println",
  "next nextInt nextLine",
  "hasNext hasNextInt hasNextLine",
].map((family) => family.split(" "));

/** The operators or names that this one may have been written for. */
export const swapsFor = (word: string): string[] =>
  FAMILIES.filter((family) => family.includes(word))
    .flat()
    .filter((other) => other !== word);

const inOtherCase = (text: string): string =>
  text === text.toLowerCase() ? text.toUpperCase() : text.toLowerCase();

/** What a pattern may have, and what is tried in its place. */
const PATTERN_SWAPS: [RegExp, (found: string) => string][] = [
  // The opposite class of characters: \D for \d, and [^a] for [a].
  [/\\[dswDSW]/g, inOtherCase],
  [/\[\^?/g, (found) => (found === "[" ? "[^" : "[")],
  // A missing +.
  [/(\]|\\[dsw]|(?<!\\)\.)(?![+*?{])/g, (found) => `${found}+`],
  // A missing anchor.
  [/^(?!\^)/g, () => "^"],
  [/(?<!\$)$/g, () => "$"],
];

const MAX_PLACES_PER_SWAP = 3;

/** Code for regular expressions that differ from this one in one flag, or in one part. */
export function patternsLike(pattern: string, flags: string): string[] {
  const withOtherFlag = ["g", "i"].map((flag) =>
    regExpCode(pattern, flags.includes(flag) ? flags.replace(flag, "") : flags + flag),
  );
  const withOtherPart = PATTERN_SWAPS.flatMap(([part, swap]) =>
    [...pattern.matchAll(part)].slice(0, MAX_PLACES_PER_SWAP).map((match) => {
      const before = pattern.slice(0, match.index);
      const after = pattern.slice(match.index + match[0].length);
      return regExpCode(before + swap(match[0]) + after, flags);
    }),
  );
  return [...withOtherFlag, ...withOtherPart];
}

/** Not a literal: all mutants are compiled together, and one invalid literal would spoil them all. */
const regExpCode = (pattern: string, flags: string): string =>
  `new RegExp(${JSON.stringify(pattern)},${JSON.stringify(flags)})`;
