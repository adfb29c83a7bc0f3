import { HELPERS, type CellData } from "../cells";
import { declarationsIn, mentions } from "./declarations";

/** A function's starter, with any helpers of its cell that the `others` need. */
export function afterReset(
  { name, starter }: CellData,
  text: string,
  others: string,
): { text: string; kept: string[] } {
  const given = [name, ...declarationsIn(starter).flatMap(({ names }) => names)];
  const lines = text.split("\n");
  const all = declarationsIn(text).map((each, order, list) => ({
    ...each,
    isGiven: each.names.some((own) => given.includes(own)),
    code: lines
      .slice(each.start, list[order + 1]?.start)
      .join("\n")
      .trimEnd(),
  }));

  const kept = new Set<(typeof all)[number]>();
  const users = name === HELPERS ? [] : [others];
  for (const user of users) {
    for (const each of all) {
      if (each.isGiven || kept.has(each) || !mentions(user, each)) continue;
      kept.add(each);
      users.push(each.code);
    }
  }

  const home = all.find(({ isGiven }) => isGiven);
  const parts = all.flatMap((each) => (each === home ? starter : kept.has(each) ? each.code : []));
  const result = [...parts, ...(home ? [] : [starter])].join("\n\n");
  // If the helpers are all that is left to take away, that is what Reset was pressed for.
  return result === text
    ? { text: starter, kept: [] }
    : { text: result, kept: [...kept].flatMap(({ names }) => names) };
}
