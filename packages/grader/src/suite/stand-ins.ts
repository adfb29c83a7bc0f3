import { show } from "@gridbook/common";
import { copyData, remoteName, type Setup } from "@gridbook/sandbox";
import type { StandInEffect } from "./call";

type StandIns = NonNullable<Setup["standIns"]>;

/** A test's function cannot be shown as code, since it uses the test's variables. Its effect can. */
export function withEffectsNoted(standIns: StandIns): [StandIns, Map<string, StandInEffect>] {
  const effects = new Map<string, StandInEffect>();
  const entries = Object.entries(standIns).map(([name, standIn]) => {
    if (typeof standIn === "string") effects.set(name, standIn);
    if (typeof standIn !== "function" || remoteName(standIn) !== undefined) return [name, standIn];
    const textOf = (arg: unknown): string => remoteName(arg) ?? show(arg, Infinity);
    const recorder = new Proxy(standIn, {
      apply(target, self, args: unknown[]): unknown {
        if (effects.has(name)) return Reflect.apply(target, self, args);
        const before = args.map(textOf);
        const returned: unknown = Reflect.apply(target, self, args);
        const changed = [...copyData(args).entries()].filter(
          ([index, arg]) => textOf(arg) !== before[index],
        );
        effects.set(name, { changed, returned: copyData(returned) });
        return returned;
      },
    });
    return [name, recorder];
  });
  return [Object.fromEntries(entries), effects];
}
