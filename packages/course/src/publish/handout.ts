import { listed, userError } from "@gridbook/common";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import lockfile, { PNPM } from "../../generated/lockfile";
import { type AssignmentFolder } from "../assignment/folder";
import { starterCopyOf } from "../assignment/layout";
import { allSlugs, ASSIGNMENTS, folderOf } from "../assignment/project";
import type { FolderWithRoles } from "../assignment/roles";
import type { Files } from "../disk/files";
import { commandLine, shownPath, userPath } from "../disk/invocation";
import { PACKAGE_ROOT } from "../disk/package-root";
import { editorFiles } from "../starter/editor-files";
import { starterOf } from "../starter/starter";
import { refuseLeaks } from "./leaks";
import { lessonFiles } from "./lesson-text";
import { fromTemplate, gradingFiles, packageFiles, releasedSlugs } from "./package-files";
import { contentsOf, readPublishable } from "./publishable";
import { applyPlan, DRAFT } from "./update/apply";
import { readManifest } from "./update/manifest";
import { slugsAmong } from "./update/names";
import { planUpdate } from "./update/plan";
import { summaryOf } from "./update/summary";
import { reconstruct, unrecordedSlugs } from "./update/unrecorded";

const WORKFLOW = ".github/workflows/grade.yml";

export async function handout(
  slugs: string[],
  { out, classroom50 }: { out: string; classroom50?: boolean },
): Promise<void> {
  const chosen = slugs.length > 0 ? slugs.map((slug) => folderOf(slug).slug) : releasedSlugs();
  const target = userPath(out);
  const present = slugsAt(target);
  const names = [...new Set([...present, ...chosen])].sort();
  if (names.length === 0)
    throw userError`No assignment has been released yet. To hand one out early, name it:\n\n  ${commandLine("handout", allSlugs()[0], "--out", out)}`;
  const dropped = present.filter((slug) => !allSlugs().includes(slug));
  const current = names.filter((slug) => !dropped.includes(slug));

  // The choice lasts, so that a later update does not bring the workflow back.
  const manifest = present.length > 0 ? readManifest(target) : undefined;
  const isClassroom50 = classroom50 || Boolean(manifest && !(WORKFLOW in manifest));
  const files = sharedFiles(names, isClassroom50);
  // Classroom 50 grades by itself, and a second workflow would only use up its minutes.
  if (isClassroom50) delete files[WORKFLOW];
  const folders: FolderWithRoles[] = [];
  for (const slug of current) folders.push(await readPublishable(folderOf(slug)));
  const listings: string[] = [];
  for (const folder of folders) {
    const lesson = lessonFiles(folder);
    Object.assign(files, studentFiles(folder));
    for (const [name, contents] of Object.entries(lesson))
      files[`assignments/${folder.slug}/${name}`] = contents;
    listings.push(contentsOf(folder, Object.keys(lesson)));
  }
  refuseLeaks(files, ASSIGNMENTS);

  const isNew = present.length === 0;
  const written = isNew ? {} : (manifest ?? reconstruct(target, files));
  const steps = planUpdate(target, written, files);
  const backups = applyPlan(target, written, steps);
  const added = names.filter((slug) => !present.includes(slug));
  for (const listing of listings) console.log(`${listing}\n`);
  console.log(
    isNew
      ? `Wrote the students' repository, with ${listed(names)}, to ${shownPath(target)}.\nTry it there with:\n\n  node gridbook grade ${names[0]}\n`
      : summaryOf(shownPath(target), { steps, backups, added, dropped }),
  );
  if (classroom50)
    console.log(
      `For its scores, write Classroom 50's autograder too:\n\n  ${commandLine("classroom50", names[0], "--out", `cs1/autograders/${names[0]}`)}\n`,
    );
}

/** The assignments in the handout at `target`. A new or empty folder has none, and any other is refused. */
function slugsAt(target: string): string[] {
  if (!existsSync(target)) return [];
  if (realpathSync(target) === realpathSync(path.dirname(ASSIGNMENTS)))
    throw userError`${shownPath(target)} is the course itself. Give --out a new folder, or a handout to update.`;
  if (statSync(target).isDirectory()) {
    const written = readManifest(target);
    const slugs = written ? slugsAmong(Object.keys(written)) : unrecordedSlugs(target);
    const isEmpty = readdirSync(target).every((name) =>
      [".git", ".DS_Store", DRAFT].includes(name),
    );
    if (slugs.length > 0 || isEmpty) return slugs;
  }
  throw userError`${shownPath(target)} is neither a handout nor an empty folder, and may hold someone's work. Give --out a new folder.`;
}

interface Package extends Record<string, unknown> {
  files: string[];
  dependencies: Record<string, string>;
  packageManager?: string;
}

const readPackage = (): Package =>
  JSON.parse(readFileSync(path.join(PACKAGE_ROOT, "package.json"), "utf8"));

/** The package without its assignments, which it finds in the folder above. */
export function graderFiles(): Files {
  const { name, version, license, bin, engines, dependencies, files } = readPackage();
  const code = files.filter((each) => !/assignments|template|notebook|\.md$|^gridbook/.test(each));
  return {
    ...packageFiles(["LICENSE", ...code], "grader/"),
    "grader/package.json": JSON.stringify(
      { name, version, license, bin, engines, dependencies },
      null,
      2,
    ),
  };
}

function sharedFiles(names: string[], isClassroom50: boolean): Files {
  const { packageManager, dependencies } = readPackage();
  const work = names.flatMap((slug) =>
    (allSlugs().includes(slug) ? folderOf(slug).studentFiles() : [`${slug}.ts`]).map(
      (name) => `assignments/${slug}/${name}`,
    ),
  );
  return {
    ...fromTemplate("handout", {
      slug: names[0],
      github: isClassroom50
        ? "On GitHub, each submission\nshows your score under Releases."
        : "On GitHub, each push shows your\nscore under Actions.",
      // `pnpm pack` leaves this out, so the bundle has a copy.
      pnpm: packageManager ?? PNPM,
      jest: dependencies.jest,
      node: dependencies["@types/node"],
      files: work.map((name) => `- \`${name}\``).join("\n"),
    }),
    ...editorFiles({
      kit: "./grader/packages/kit/src",
      globals: "grader/globals.d.ts",
      include: work,
    }),
    "pnpm-lock.yaml": lockfile,
    ...graderFiles(),
  };
}

export async function assignmentFiles(folder: AssignmentFolder): Promise<Files> {
  return studentFiles(await readPublishable(folder));
}

function studentFiles(folder: FolderWithRoles): Files {
  const { slug, assignment } = folder;
  const files = gradingFiles(folder);
  for (const [name, text] of Object.entries(starterOf(folder, assignment))) {
    files[`assignments/${slug}/${name}`] = text;
    files[`assignments/${slug}/${starterCopyOf(slug, name)}`] = text;
  }
  return files;
}
