import { groupByEach } from "@gridbook/common";
import { bare, idKey } from "../names";
import type { Person } from "./lms";

const MAX_NAMED = 5;

/** Rows with one id and one name are one person. A row without an id is nobody. */
export function peopleIn(
  rows: string[][],
  read: (cells: string[]) => Omit<Person, "rows">,
): Person[] {
  const people = new Map<string, Person>();
  for (const cells of rows) {
    const person = read(cells);
    const key = `${idKey(person.id)} ${bare(person.name)}`;
    const rows = people.get(key)?.rows ?? [];
    rows.push(cells);
    if (person.id) people.set(key, { ...person, rows });
  }
  return [...people.values()];
}

/** Returns a quick way to find everyone who has an id. */
export function indexBy(
  people: Person[],
  idsOf: (person: Person) => string[],
): (id: string) => Person[] {
  const index = groupByEach(people, (person) => new Set(idsOf(person).map(idKey).filter(Boolean)));
  return (id) => index.get(idKey(id)) ?? [];
}

export const fitsSeveral = (people: Person[]): string =>
  `The id fits ${people
    .slice(0, MAX_NAMED)
    .map(({ id, name }) => name || id)
    .join(" and ")}${people.length > MAX_NAMED ? " and others" : ""} in the gradebook.`;
