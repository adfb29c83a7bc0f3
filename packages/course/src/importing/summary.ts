// Tells the author what an import took each file for.
import { listed, plural } from "@gridbook/common";
import { checksOf } from "@gridbook/grader/front-end";
import { totalOf, warnOfDoubtfulTests } from "../assignment/points";
import { withRoles } from "../assignment/roles";
import { commandLine, shownPath } from "../disk/invocation";
import { manualPage } from "../disk/manual";
import { gradeStarter } from "../publish/answers/solved-starter";
import { contentsOf, refuseAnswers } from "../publish/publishable";
import type { Loaded } from "./draft";

export interface Findings {
  readme?: string;
  /** The files that were kept back as solutions. */
  solutions: string[];
  /** Set if those were tried as the reference, and did not pass. */
  hasFailedSolution?: boolean;
  unlinked: string[];
}

export async function printSummary(loaded: Loaded, findings: Findings): Promise<void> {
  const { folder, assignment } = loaded;
  const published = withRoles(folder, assignment);
  warnOfDoubtfulTests(assignment);
  const paragraphs = [
    await headlineOf(loaded),
    contentsOf(published),
    ...remarksOn(loaded, findings),
    `If a file was taken for the wrong thing, correct ${shownPath(folder.settingsFile)}. Then run:\n\n  ${commandLine("verify", folder.slug)}`,
    `To give it dates or a rubric, add ${folder.slug} to course.yaml. ${manualPage("importing")} explains the rest.`,
  ];
  console.log(paragraphs.join("\n\n"));
  // The folder stays, since that is where the author says what is meant to be given.
  await refuseAnswers(published).catch((error: Error) =>
    console.error(`\nWarning  ${error.message}`),
  );
}

async function headlineOf({ folder, assignment }: Loaded): Promise<string> {
  const lead = `Wrote ${shownPath(folder.path)}`;
  const count = checksOf(assignment).length;
  if (count === 0)
    return `${lead}, with no tests. Give it a rubric in course.yaml, and markers will grade it.`;
  const { score } = await gradeStarter(folder, assignment);
  const runner = folder.settings.runner ?? "jest";
  const tests = plural(count, `${runner[0].toUpperCase()}${runner.slice(1)} test`);
  return `${lead}: ${tests}, worth ${plural(totalOf(assignment), "point")}. The starter scores ${score}.`;
}

function remarksOn({ folder, assignment }: Loaded, findings: Findings): string[] {
  const { readme, solutions, hasFailedSolution, unlinked } = findings;
  const remarks = [
    readme
      ? `${readme} is now the lesson, spec.md.`
      : "There is no README, so write the lesson in spec.md.",
  ];
  if (unlinked.length > 0)
    remarks.push(
      `Its links to ${listed(unlinked)} led to nothing that students get, so they are now plain text.`,
    );
  if (assignment.skipped > 0)
    remarks.push(
      `${plural(assignment.skipped, "test")} or describe with an x or a .skip, or with no body, will not count. To switch those with a body on, add runSkipped: true to assignment.yaml.`,
    );
  if (solutions.length > 0)
    remarks.push(`${listed(solutions)} may hold a solution, and so will never be given out.`);
  if (hasFailedSolution)
    remarks.push("That does not pass every test, so it is not used as the reference.");
  if (folder.reference) remarks.push("The reference is in staff/solution.");
  else if (folder.testFiles.length > 0)
    remarks.push(
      "There is no reference, so each verdict is just what the runner itself would give. To have one mistake cost only once, put a solution in staff/solution.",
    );
  return [remarks.join("\n")];
}
