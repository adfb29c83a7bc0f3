// Decides where each box (an array, object, Map or Set) is drawn: inside another, or at the end of an
// arrow. Only the shape of the data decides, so the picture holds still as a variable walks along it.
import type { Box, Entry } from "@gridbook/feedback/report";

/** A box, with the small boxes that are drawn inside it and the others that its arrows lead to. */
export interface Card {
  box: Box;
  inside: Map<Entry, Card>;
  linked: Map<Entry, Card>;
  /** If it is a node of a tree, the fields for its branches, even those that are empty. */
  forks: Entry[];
}

/** Boxes are nested no deeper than this. Beyond it, an arrow is drawn. */
const MAX_NESTING = 2;

const isVacant = ({ text }: Entry): boolean => text === "null" || text === "undefined";

const depthOf = ({ inside }: Card): number => 1 + Math.max(0, ...[...inside.values()].map(depthOf));

/** The cards that no other holds: the boards, and then the rest by age. */
export function arrange(boxes: Box[]): Card[] {
  const byId = new Map<number | undefined, Box>(boxes.map((box) => [box.id, box]));
  const heldBy = ({ cells, entries }: Box): Box[] =>
    cells ? [] : entries.flatMap(({ box }) => byId.get(box) ?? []);
  /** How many boxes each one leads to, itself included. */
  const reach = new Map<Box | undefined, number>(
    boxes.map((box) => {
      const found = new Set([box]);
      for (const each of found) for (const next of heldBy(each)) found.add(next);
      return [box, found.size];
    }),
  );
  const areAlike = (a: Box, b: Box): boolean =>
    a.kind === "object" &&
    b.kind === "object" &&
    a.label === b.label &&
    a.entries[0]?.name === b.entries[0]?.name;
  /** The boxes that one of their own sort points to: the later nodes of a list or a tree. */
  const followers = new Set(boxes.flatMap((a) => heldBy(a).filter((b) => areAlike(a, b))));
  const isNode = (box: Box): boolean =>
    followers.has(box) || (box.kind === "object" && box.entries.some(isVacant));
  const drawn = new Set<Box>();

  function cardOf(box: Box): Card {
    drawn.add(box);
    const owned = new Map<Entry, Card>();
    const reachOf = (entry: Entry): number => reach.get(byId.get(entry.box)) ?? 0;
    // The entry that leads furthest claims its boxes first, so a list hangs from `head` and not `tail`.
    const claimants = box.cells ? [] : box.entries.toSorted((a, b) => reachOf(b) - reachOf(a));
    for (const entry of claimants) {
      // A collection claims no follower, so a queue of nodes leaves them in their tree.
      const next = byId.get(entry.box);
      if (next && !drawn.has(next) && (box.kind === "object" || !followers.has(next)))
        owned.set(entry, cardOf(next));
    }
    const card: Card = { box, inside: new Map(), linked: new Map(), forks: [] };
    const isLarge = (part: Card): boolean => part.linked.size > 0 || depthOf(part) > MAX_NESTING;
    // The items of one collection are all drawn in one way.
    const isLink = (part: Card): boolean =>
      box.kind === "object" ? isLarge(part) || isNode(part.box) : [...owned.values()].some(isLarge);
    for (const entry of box.entries) {
      const part = owned.get(entry);
      if (!part) continue;
      if (isLink(part)) card.linked.set(entry, part);
      else card.inside.set(entry, part);
    }
    return { ...card, forks: forksOf(card) };
  }

  function forksOf({ box, linked }: Card): Entry[] {
    if (![...linked.values()].every((next) => areAlike(box, next.box))) return [];
    if (linked.size === 0 && !followers.has(box)) return [];
    // A field such as `prev` or `parent` leads back, even where it is empty.
    const leadsBack = ({ name }: Entry): boolean =>
      heldBy(box).some(({ entries }) =>
        entries.some((each) => each.name === name && each.box === box.id),
      );
    const forks = box.entries.filter(
      (entry) => linked.has(entry) || (isVacant(entry) && !leadsBack(entry)),
    );
    return forks.length > 1 ? forks : [];
  }

  const held = new Set(boxes.flatMap(heldBy));
  // Boxes that nothing holds are placed first, and then those that lead furthest.
  const rank = (box: Box): number => (held.has(box) ? (reach.get(box) ?? 0) : boxes.length + 1);
  return boxes
    .toSorted((a, b) => rank(b) - rank(a) || a.id - b.id)
    .flatMap((box) => (drawn.has(box) ? [] : [cardOf(box)]))
    .sort((a, b) => Number(!a.box.cells) - Number(!b.box.cells) || a.box.id - b.box.id);
}

/** The card, and the objects that follow it in single file. */
export function chainFrom(card: Card): Card[] {
  const [next] = card.linked.values();
  const isInFile = ({ box, forks }: Card): boolean => box.kind === "object" && forks.length === 0;
  return card.linked.size === 1 && isInFile(card) && isInFile(next)
    ? [card, ...chainFrom(next)]
    : [card];
}

/** Every card among and under these. */
export const allCards = (cards: Card[]): Card[] =>
  cards.flatMap((card) => [card, ...allCards([...card.inside.values(), ...card.linked.values()])]);
