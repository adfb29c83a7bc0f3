// The one gate through which an assignment goes to students: in a handout, the package or the site.
import { userError } from "@gridbook/common";
import { existsSync } from "node:fs";
import { type AssignmentFolder, pathIn } from "../assignment/folder";
import { filesWithRole, type FolderWithRoles, type Role, withRoles } from "../assignment/roles";
import { loadAssignment } from "../assignment/load";
import { readText } from "../disk/files";
import { commandLine, shownPath } from "../disk/invocation";
import { starterOf } from "../starter/starter";
import { refuseAnswers } from "./answers";

export { filesWithRole, type FolderWithRoles, withRoles } from "../assignment/roles";
export { refuseAnswers } from "./answers";

/** Throws if students would get an answer, or would not get something that the author wrote for them. */
export async function readPublishable(folder: AssignmentFolder): Promise<FolderWithRoles> {
  const publishable = withRoles(folder, await loadAssignment(folder));
  refuseEditedStarter(publishable);
  await refuseAnswers(publishable);
  return publishable;
}

/** Students get the generated starter. An edit may be meant for them, or may be someone's solution. */
function refuseEditedStarter(folder: FolderWithRoles): void {
  const { assignment, reference } = folder;
  if (!reference || folder.hasOwnStarter) return;
  for (const [name, text] of Object.entries(starterOf(folder, assignment))) {
    const file = pathIn(folder, name);
    if (!existsSync(file) || readText(file) === text) continue;
    throw userError`${shownPath(file)} differs from the starter file, which is generated from the solution, so students would not get what is in it. To give it as it is, list it under student in assignment.yaml. Or put any text that is meant for them into the solution's doc comments. Then write a new starter file, and keep the old one as a .bak file:\n\n  ${commandLine("stub", assignment.slug, "--replace")}`;
  }
}

const HEADINGS: [Role, string][] = [
  ["student", "To write"],
  ["test", "Tests"],
  ["given", "Given"],
  ["data", "Data"],
];
const HEADING_WIDTH = 11;
const MAX_WITHHELD_SHOWN = 8;

/** Nobody expects these in a handout, so the list of what is withheld is shorter without them. */
const NEVER_EXPECTED = /^(staff\/|demo\/|spec\.mdx?$)/;

/** Says what students get of an assignment, and what else lies in its folder. */
export function contentsOf(folder: FolderWithRoles, lesson: string[] = []): string {
  const lines = [`Students get these files of ${folder.assignment.slug}:`];
  const addRow = (heading: string, names: string[]): void => {
    if (names.length > 0) lines.push(`  ${heading.padEnd(HEADING_WIDTH)}${names.join(", ")}`);
  };
  addRow("Lesson", lesson);
  for (const [role, heading] of HEADINGS) addRow(heading, filesWithRole(folder, role));

  const withheld = filesWithRole(folder, "staff").filter(
    (name) => !NEVER_EXPECTED.test(name) && !lesson.includes(name),
  );
  if (withheld.length > 0 && folder.model) {
    const shown = withheld.slice(0, MAX_WITHHELD_SHOWN).join(", ");
    const more = withheld.length - MAX_WITHHELD_SHOWN;
    lines.push(`They do not get ${shown}${more > 0 ? `, and ${more} more` : ""}.`);
  }
  return lines.join("\n");
}
