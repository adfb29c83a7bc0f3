import type { Variant } from "@gridbook/grader";

// Synthetic submissions. `verify` holds the tests to what each declares.
export default [
  {
    name: "countVowels misses capitals",
    bodies: { countVowels: "return text.match(/[aeiou]/g)?.length ?? 0;" },
    loses: ["countVowels"],
    hint: "capitals",
  },
  {
    name: "countVowels uses a regular expression",
    bodies: { countVowels: "return text.match(/[aeiou]/gi)?.length ?? 0;" },
  },
] satisfies Variant[];

/** A reason why the spec allows them, to the mutants that `verify` says get full marks. */
export const allowedMutants: Record<string, string[]> = {};
