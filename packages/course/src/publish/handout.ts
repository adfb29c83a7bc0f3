import { UserError } from "@gridbook/sandbox";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { jobFor, suiteFileOf } from "../assignment/job";
import { loadAssignment } from "../assignment/load";
import { ASSIGNMENTS, folderOf, foldersOf } from "../assignment/project";
import { readAll, writeNewFiles, type Files } from "../disk/files";
import { shownPath, userPath } from "../disk/invocation";
import { PACKAGE_ROOT } from "../disk/package-root";
import { STARTER_COPY, starterOf } from "../starter/starter";
import { refuseLeaks } from "./leaks";
import { checkFilesOf, fromTemplate, packageFiles } from "./package-files";

export function handout(slugs: string[], { out }: { out: string }): void {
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
    // The package without its assignments, which it finds in the folder above.
    ...packageFiles(
      ["LICENSE", ...(shipped as string[]).filter((entry) => !/assignments|template/.test(entry))],
      "grader/",
    ),
    "grader/package.json": JSON.stringify(
      { name, version, license, bin, engines, dependencies },
      null,
      2,
    ),
    ...Object.assign({}, ...folders.map(assignmentFiles)),
  };
  refuseLeaks(files, ASSIGNMENTS);
  writeNewFiles(target, files);
  console.log(
    `Wrote the students' repository, with ${names.join(" and ")}, to ${shownPath(target)}.`,
  );
  console.log(`Try it there with:\n\n  npx -y ${packageManager} grade ${names[0]}\n`);
}

function assignmentFiles(folder: string): Files {
  const slug = path.basename(folder);
  const prefix = `assignments/${slug}/`;
  const assignment = loadAssignment(folder);
  // This finds an author's slip now, before 500 students do.
  jobFor(assignment, folder, "");
  const starter = starterOf(folder, assignment);
  return {
    ...readAll(folder, [...checkFilesOf(folder), suiteFileOf(folder)], prefix),
    // Made afresh, whatever has been typed into the instructor's copy.
    [`${prefix}${slug}.ts`]: starter,
    [prefix + STARTER_COPY]: starter,
  };
}
