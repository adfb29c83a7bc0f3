// Whose a folder in a Moodle download is. Its id is a participant's or a group's. The two are
// numbered apart, so only the name can say which it is.
import { groupBy, groupByEach } from "@gridbook/common";
import { isSameName, isSamePerson } from "../names";
import type { Book, Person } from "./lms";
import { fitsSeveral, indexBy } from "./people";

/** A name as it is in a file's name. No looser, or "Team 1.1" would be "Team 11". */
const asFileName = (name: string): string =>
  name
    .normalize()
    .replace(/[&<>"`|':\\/]/g, "")
    .replace(/[_\s]+/g, " ")
    .trim();

/** Moodle escapes a group's name for HTML and then drops the "&", so "A&B" becomes "Aamp;B". */
function fileNamesOf(group = ""): Set<string> {
  const escaped = group.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return new Set([asFileName(group), asFileName(escaped)]);
}

/** `participant` is the worksheet's word for one, which anonymous marking puts for every name. */
export function ownerFinder(
  people: Person[],
  groupColumns: number[],
  participant: string,
): Book["whose"] {
  const withId = indexBy(people, ({ id }) => [id]);
  const groups = groupColumns
    .flatMap((at) => [...groupBy(people, ({ rows }) => rows[0][at] ?? "")])
    .filter(([name]) => name.trim());
  const groupsNamed = groupByEach(groups, ([name]) => fileNamesOf(name));

  function isNameOf(person: Person, name: string): boolean {
    const isOwn = (text: string): boolean =>
      isSamePerson(text, person.name) || isSameName(text, participant);
    const isOwnGroup = (text: string): boolean =>
      groupColumns.some((at) => at < 0 || fileNamesOf(person.rows[0][at]).has(asFileName(text)));
    // Older releases put "Group-" before the name.
    const hyphens = [...name.matchAll(/-/g)].map(({ index }) => index);
    return (
      isOwn(name) ||
      hyphens.some((at) => isOwnGroup(name.slice(0, at)) && isOwn(name.slice(at + 1)))
    );
  }

  return ({ id, name }) => {
    const namedGroups = groupsNamed.get(asFileName(name)) ?? [];
    if (namedGroups.length > 1) return `More than one group in the worksheet could be "${name}".`;
    const participants = withId(id).filter((person) => isNameOf(person, name));
    if (participants.length > 1) return fitsSeveral(participants);
    const members = namedGroups.at(0)?.[1];
    if (members && participants.some((person) => !members.includes(person)))
      return `"${name}" could be a group, or participant ${id}.`;
    if (members) return members;
    if (participants.length > 0 || withId(id).length === 0) return participants;
    return `Participant ${id} has another name, and no group is named "${name}". Export this assignment's worksheet again, with its groups.`;
  };
}
