import { UserError } from "@gridbook/sandbox";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import lockfile from "../../generated/lockfile";
import { STARTER_COPY } from "../assignment/job";
import { loadAssignment } from "../assignment/load";
import { ASSIGNMENTS, folderOf, foldersOf } from "../assignment/project";
import { writeNewFiles, type Files } from "../disk/files";
import { shownPath, userPath } from "../disk/invocation";
import { PACKAGE_ROOT } from "../disk/package-root";
import { starterOf } from "../starter/starter";
import { refuseLeaks } from "./leaks";
import { fromTemplate, gradingFiles, packageFiles } from "./package-files";

export async function handout(slugs: string[], { out }: { out: string }): Promise<void> {
  const folders = slugs.length > 0 ? [...new Set(slugs.map(folderOf))] : foldersOf();
  const target = userPath(out);
  const isFree = (): boolean =>
    statSync(target).isDirectory() &&
    readdirSync(target).every((name) => /^\.(git|DS_Store)$/.test(name));
  if (existsSync(target) && !isFree())
    throw new UserError(
      `${shownPath(target)} is not an empty folder, and may hold someone's work. Give --out a new folder.`,
    );

  const {
    name,
    version,
    license,
    bin,
    engines,
    dependencies,
    packageManager,
    files: shipped,
  } = JSON.parse(readFileSync(path.join(PACKAGE_ROOT, "package.json"), "utf8"));
  const names = folders.map((folder) => path.basename(folder));
  const files: Files = {
    ...fromTemplate("handout", {
      slug: names[0],
      pnpm: packageManager,
      jest: dependencies.jest,
      node: dependencies["@types/node"],
      files: names.map((slug) => `- \`assignments/${slug}/${slug}.ts\``).join("\n"),
    }),
    "pnpm-lock.yaml": lockfile,
    // The package without its assignments, which it finds in the folder above.
    ...packageFiles(
      [
        "LICENSE",
        ...(shipped as string[]).filter((entry) => !/assignments|template|^gridbook/.test(entry)),
      ],
      "grader/",
    ),
    "grader/package.json": JSON.stringify(
      { name, version, license, bin, engines, dependencies },
      null,
      2,
    ),
  };
  for (const folder of folders) Object.assign(files, await assignmentFiles(folder));
  refuseLeaks(files, ASSIGNMENTS);
  writeNewFiles(target, files);
  console.log(
    `Wrote the students' repository, with ${names.join(" and ")}, to ${shownPath(target)}.`,
  );
  console.log(`Try it there with:\n\n  node gridbook grade ${names[0]}\n`);
}

async function assignmentFiles(folder: string): Promise<Files> {
  const slug = path.basename(folder);
  const prefix = `assignments/${slug}/`;
  const assignment = await loadAssignment(folder);
  const starter = starterOf(folder, assignment);
  return {
    ...gradingFiles(folder, assignment),
    // Made afresh, whatever has been typed into the instructor's copy.
    [`${prefix}${slug}.ts`]: starter,
    [prefix + STARTER_COPY]: starter,
  };
}
