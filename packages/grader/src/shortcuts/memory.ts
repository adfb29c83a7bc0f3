// What a shortcut remembers of an assignment, for as long as this process lives.
import type { Attempt } from "../attempts/attempt";
import type { GradingContext } from "../attempts/context";

/** Past this many characters, a shortcut forgets everything. */
const MAX_SIZE = 10_000_000;

/** Gives each assignment a memory of its own. A pass has prints in its describer's words, so that counts too. */
export function memoryPerAssignment<Memory extends { size: number }>(
  create: () => Memory,
): (context: GradingContext) => Memory {
  const memories = new WeakMap<object, { describer: object; memory: Memory }>();
  return ({ assignment, describer }) => {
    const known = memories.get(assignment);
    if (known?.describer === describer && known.memory.size <= MAX_SIZE) return known.memory;
    const memory = create();
    memories.set(assignment, { describer, memory });
    return memory;
  };
}

/** A pass as it can be kept. Its plan would keep the whole run in memory. */
export const keepable = (pass: Attempt): Attempt => ({
  ...pass,
  plan: undefined,
  recording: undefined,
});
