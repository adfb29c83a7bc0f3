import { listed, plural, userError } from "@gridbook/common";
import { zipSync, type Zippable } from "fflate";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { hiddenMeasuredOf, loadHidden } from "../assignment/hidden";
import { referenceFilesOf, referenceOf } from "../assignment/job";
import { loadAssignment } from "../assignment/load";
import { totalOf, warnOfUnmetChecks } from "../assignment/points";
import { folderOf } from "../assignment/project";
import { filesOf } from "../assignment/sources";
import { backUp, readAll, type Files } from "../disk/files";
import { shownPath, userPath } from "../disk/invocation";
import { fromTemplate, gradingFiles, packageFiles } from "./package-files";

const UNIX = 3;

export async function gradescope(
  typed: string,
  { out, seed, showHidden = false }: { out: string; seed: number; showHidden?: boolean },
): Promise<void> {
  const folder = folderOf(typed);
  const slug = path.basename(folder);
  const target = userPath(out);
  if (!/\.zip$/i.test(target))
    throw userError`Give --out a name that ends in .zip, such as ${slug}.zip.`;
  const assignment = await loadAssignment(folder);
  if (referenceOf(folder) === undefined)
    throw userError`The autograder needs the assignment's staff folder. Run this in the instructors' repository.`;

  const hidden = await loadHidden(folder, assignment);
  if (hidden) warnOfUnmetChecks(hidden);
  const staffFiles = hidden
    ? [
        ...filesOf(folder, hidden),
        ...Object.keys(hidden.data ?? {}).map((name) => path.join(folder, name)),
        hiddenMeasuredOf(folder),
      ]
    : [];
  const { rubric } = assignment;
  const files: Files = {
    ...fromTemplate("gradescope", { slug, seed: `${seed}`, showHidden: `${showHidden}` }),
    ...packageFiles(["bin", "dist/autograder.js"], ""),
    ...gradingFiles(folder, assignment),
    ...(rubric && {
      "assignments/course.yaml": JSON.stringify({ assignments: { [slug]: { rubric } } }),
    }),
    ...readAll(
      folder,
      [...Object.values(referenceFilesOf(folder)), ...staffFiles.filter(existsSync)],
      `assignments/${slug}/`,
    ),
  };
  const entries: Zippable = {};
  for (const [name, contents] of Object.entries(files)) {
    const mode = name === "setup.sh" || name === "run_autograder" ? 0o100755 : 0o100644;
    entries[name] = [Buffer.from(contents), { os: UNIX, attrs: mode << 16 }];
  }
  if (existsSync(target)) console.log(`Kept the old file as ${shownPath(backUp(target))}.`);
  mkdirSync(path.dirname(target), { recursive: true });
  writeFileSync(target, zipSync(entries));
  console.log(
    `Wrote ${shownPath(target)}. Upload it as the autograder of an assignment worth ${plural(totalOf(assignment), "point")}.`,
  );
  if (rubric)
    console.log(
      `Set its autograder points to ${totalOf({ ...assignment, rubric: undefined })}, enable manual grading, and add a question for ${listed(Object.entries(rubric).map(([name, points]) => `${name} (${points})`))}.`,
    );
  console.log("It holds the reference solution, so keep it from students.");
}
