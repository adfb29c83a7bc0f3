// Lets `play --seed` reach a generator that the assignment itself seeds, such as one in a config file.
import type { Assignment } from "@gridbook/grader/front-end";
import { KIT, specifiersIn } from "@gridbook/source";

/** Not a path, so that no message offers it to the student as something to import. */
const RESEEDED_KIT = "reseeded-kit";

function reseededKit(seed: number): string {
  return `
    import * as kit from "${KIT}";
    export * from "${KIT}";
    export class Random extends kit.Random {
      constructor(seed) {
        super(seed === undefined ? undefined : ${seed});
      }
    }`;
}

function withReseededKit(source: string): string {
  const imports = specifiersIn(source).filter((specifier) => specifier.path === KIT);
  // From the last to the first, so that each edit leaves the earlier offsets true.
  return imports.reduceRight(
    (text, { start, end }) => text.slice(0, start) + RESEEDED_KIT + text.slice(end),
    source,
  );
}

/** The assignment, with `seed` in the place of each seed that its given files pass to `Random`. */
export function reseeded(assignment: Assignment, seed: number): Assignment {
  const modules: Assignment["modules"] = { [RESEEDED_KIT]: reseededKit(seed) };
  for (const [path, source] of Object.entries(assignment.modules)) {
    modules[path] = withReseededKit(source);
  }
  return { ...assignment, modules };
}
