// Comparing names, which each system spells in its own way.

/** Letters and digits only, in lower case and without accents. */
export const bare = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** It also knows letters such as "ø" and "ß", which have no accent to take off. */
const collator = new Intl.Collator("en", { sensitivity: "base" });

export const isSameName = (a: string, b: string): boolean =>
  bare(a) !== "" && collator.compare(bare(a), bare(b)) === 0;

const wordsOf = (name: string): string[] => name.split(/[\s,]+/).filter(bare);

/** Also with the family name at the other end, or with a middle name that only one of them has. */
export function isSamePerson(a: string, b: string): boolean {
  const [fewer, more] = [a, b].map(wordsOf).sort((x, y) => x.length - y.length);
  const turned = (at: number): string => [...more.slice(at), ...more.slice(0, at)].join("");
  return (
    more.some((_, at) => isSameName(turned(at), fewer.join(""))) ||
    (fewer.length > 1 && fewer.every((word) => more.some((each) => isSameName(each, word))))
  );
}

/** A spreadsheet turns the id 0011 into 11, or 11.0, and 1234 into 1,234. */
export function idKey(id: string): string {
  if (/^[1-9]\d*$/.test(id)) return id;
  return id
    .trim()
    .normalize()
    .toLowerCase()
    .replace(/^[1-9]\d{0,2}([,.\s']\d{3})+$/, (grouped) => grouped.replace(/\D/g, ""))
    .replace(/^0*(\d+)([.,]0+)?$/, "$1");
}
