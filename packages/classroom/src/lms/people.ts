import { groupByEach } from "../group-by";
import { bare, idKey } from "../names";
import type { Person } from "./lms";

/** Rows with one id and one name are one person. A row without an id is nobody. */
export function peopleIn(
  rows: string[][],
  read: (cells: string[]) => Omit<Person, "rows">,
): Person[] {
  const people = new Map<string, Person>();
  for (const cells of rows) {
    const person = read(cells);
    const key = `${idKey(person.id)} ${bare(person.name)}`;
    if (person.id) people.set(key, { ...person, rows: [...(people.get(key)?.rows ?? []), cells] });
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
  `The id fits ${people.map(({ id, name }) => name || id).join(" and ")} in the gradebook.`;
