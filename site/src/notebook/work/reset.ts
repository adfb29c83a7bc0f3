import { isTop, type CellData } from "../cells";
import { declarationsIn, mentions, starterFor } from "./declarations";

/** A cell's starter, with what the `others` need of it: any helpers, and any list of exports. */
export function afterReset(
  cell: CellData,
  text: string,
  others: string,
): { text: string; kept: string[] } {
  if (cell.isScript) return { text: cell.starter, kept: [] };
  const given = [cell.name, ...declarationsIn(cell.starter).flatMap(({ names }) => names)];
  const starter = starterFor(cell, `${others}\n${text}`);
  const lines = text.split("\n");
  const all = declarationsIn(text).map((each, order, list) => ({
    ...each,
    isGiven: each.names.some((own) => given.includes(own)),
    code: lines
      .slice(each.start, list[order + 1]?.start)
      .join("\n")
      .trimEnd(),
  }));
  const home = all.find(({ isGiven }) => isGiven);

  function keepingFor(users: string[]): { text: string; kept: string[] } {
    const kept = new Set(all.filter(({ isExportList }) => isExportList));
    users.push(...[...kept].map(({ code }) => code));
    for (const user of users) {
      for (const each of all) {
        if (each.isGiven || kept.has(each) || !mentions(user, each)) continue;
        kept.add(each);
        users.push(each.code);
      }
    }
    const parts = all.flatMap((each) =>
      each === home ? starter : kept.has(each) ? each.code : [],
    );
    return {
      text: [...parts, ...(home ? [] : [starter])].join("\n\n"),
      kept: [...kept].flatMap(({ names, isExportList }) =>
        isExportList ? "the list of exports" : names,
      ),
    };
  }

  const result = keepingFor(isTop(cell) ? [] : [others]);
  // If the helpers are all that is left to take away, that is what Reset was pressed for.
  return result.text === text ? keepingFor([]) : result;
}
