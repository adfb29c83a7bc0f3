// Finds the bracket that has no partner.
import type { Line } from "../layout";

export interface Bracket {
  sign: string;
  /** The index of its line. */
  at: number;
}

export const PARTNERS: Record<string, string> = {
  "(": ")",
  "[": "]",
  "{": "}",
  ")": "(",
  "]": "[",
  "}": "{",
};

export function loneBracket(lines: Line[]): Bracket | undefined {
  const all = lines.flatMap(({ code }, at) =>
    (code.match(/[()[\]{}]/g) ?? []).map((sign) => ({ sign, at })),
  );
  const count = (sign: string): number => all.filter((each) => each.sign === sign).length;
  const opener = [..."([{"].find((sign) => count(sign) !== count(PARTNERS[sign]));
  if (!opener) return undefined;
  const isUnclosed = count(opener) > count(PARTNERS[opener]);

  // Any of several nested brackets could be the lone one. Take the first pair whose indents disagree.
  const open: Bracket[] = [];
  for (const bracket of all) {
    if (bracket.sign === opener) open.push(bracket);
    if (bracket.sign !== PARTNERS[opener]) continue;
    const partner = open.pop();
    if (!partner) return bracket;
    const { indent, head } = lines[bracket.at];
    const shift = head[0] === bracket.sign ? indent - lines[partner.at].indent : 0;
    if (isUnclosed && shift < 0) return partner;
    if (!isUnclosed && shift > 0 && open.length === 0) return bracket;
  }
  return open.at(-1);
}
