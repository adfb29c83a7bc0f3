// Works out what we wrote in a handout that is older than the manifest.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { readAssignmentFolder } from "../../assignment/folder";
import { testFileIn } from "../../assignment/layout";
import { measuredText } from "../../assignment/load";
import { compile } from "../../assignment/module";
import type { Files } from "../../disk/files";
import { lookAt } from "./look";
import { plainTextHashOf, plainText, UNKNOWN, type Written } from "./manifest";
import { measuredOf, slugOf, starterCopyOf, workOf } from "./names";
import FINGERPRINTS from "./unrecorded.json";

/** unrecorded.json has this for each file that the two versions with no manifest handed out: 57a940d and b615972. */
function fingerprintOf(name: string, contents: string | Buffer): string {
  const text = plainText(contents);
  const forAnySlugs = /^(README\.md|gridbook\.js)$/.test(name)
    ? text.replace(/^- `assignments\/(.+)\/\1\.ts`\n/gm, "").replace(/(grade|play|stub) \S+/g, "$1")
    : text;
  return plainTextHashOf(`${name}\n${forAnySlugs}`).slice(0, 12);
}

const isFamiliar = (name: string, contents: string | Buffer): boolean =>
  FINGERPRINTS.includes(fingerprintOf(name, contents));

/** The files in a folder of the handout. */
function namesIn(target: string, folder: string): string[] {
  // To look at any name inside the folder tells whether the folder itself is a link or a file.
  if (lookAt(target, `${folder}/any-name`).obstacle || !existsSync(path.join(target, folder)))
    return [];
  return readdirSync(path.join(target, folder)).map((name) => `${folder}/${name}`);
}

/** The assignments of such a handout. Any other folder has none. */
export function unrecordedSlugs(target: string): string[] {
  const has = (name: string): boolean => existsSync(path.join(target, name));
  if (!has("grader/bin/gridbook.js") || !has("assignments")) return [];
  return readdirSync(path.join(target, "assignments")).filter(
    (slug) =>
      has(starterCopyOf(slug)) || existsSync(testFileIn(path.join(target, "assignments", slug))),
  );
}

/** What measured.json shows: a hash of all the checks' files, and each one without its types. */
function measuredFiles(target: string, slug: string, files: Files): Written | undefined {
  try {
    const folder = readAssignmentFolder(path.join(target, "assignments", slug));
    const text = String(lookAt(target, measuredOf(slug)).contents).trim();
    const { from, assignment } = JSON.parse(text);
    const { suite, modules } = assignment;
    const isIntact = JSON.parse(measuredText(folder, assignment)).from.files === from.files;
    const written: Written = { [measuredOf(slug)]: [plainTextHashOf(text)] };
    for (const local of Object.keys({ ...suite.files, ...modules })) {
      const name = path.posix.join("assignments", slug, local);
      const { contents } = lookAt(target, name);
      if (!contents || slugOf(name) !== slug) continue;
      const compilesAlike = (text?: string | Buffer): boolean =>
        text !== undefined && compilesTo(name, text, suite.files[local].code);
      // UNKNOWN means that the file may be ours or edited. No hash at all means that it is edited.
      if (isIntact) written[name] = [plainTextHashOf(contents)];
      else if (local in modules) written[name] = [plainTextHashOf(modules[local])];
      else if (compilesAlike(contents)) written[name] = [UNKNOWN];
      else written[name] = compilesAlike(files[name]) ? [plainTextHashOf(files[name])] : [];
    }
    return written;
  } catch {
    // The first release had none, and a damaged one shows nothing.
    return undefined;
  }
}

function compilesTo(name: string, contents: string | Buffer, code: string): boolean {
  try {
    return plainText(compile(name, String(contents).replace(/^\ufeff/, ""))) === plainText(code);
  } catch {
    return false;
  }
}

/** The manifest that this handout would have had. `files` are what we write today. */
export function reconstruct(target: string, files: Files): Written {
  const shipped = Object.keys(files);
  const written: Written = {};
  // An edited file needs no new version beside it if ours is still the same.
  for (const name of shipped.filter((each) => !slugOf(each) && isFamiliar(each, files[each])))
    written[name] = [plainTextHashOf(files[name])];
  const stamp = lookAt(target, "grader/dist/stamp").contents;
  const bundles = String(stamp ?? "").match(/^[\w-]+\.m?js(?=\r?$)/gm) ?? [];
  for (const name of bundles.map((each) => `grader/dist/${each}`)) written[name] = [UNKNOWN];
  // The grader's files and the lockfile varied from build to build, so they have no fingerprints.
  for (const name of shipped.filter((each) => /^grader\/|^pnpm-lock/.test(each)))
    written[name] = [UNKNOWN];
  // The stamp only says when the bundles were made, so no two are alike.
  if (stamp) written["grader/dist/stamp"] = [plainTextHashOf(stamp)];

  const slugs = unrecordedSlugs(target).filter((slug) => shipped.includes(workOf(slug)));
  for (const slug of slugs) {
    const guessed = [
      `assignments/${slug}/checks.ts`,
      ...shipped.filter((name) => slugOf(name) === slug),
    ];
    const measured = measuredFiles(target, slug, files);
    if (measured) Object.assign(written, measured);
    else for (const name of guessed) written[name] = [UNKNOWN];
    const starter = lookAt(target, starterCopyOf(slug)).contents;
    written[workOf(slug)] = starter ? [plainTextHashOf(starter)] : [];
    written[starterCopyOf(slug)] = [UNKNOWN];
  }

  const folders = ["grader/dist", ...slugs.map((slug) => `assignments/${slug}`)];
  for (const name of [...shipped, ...folders.flatMap((folder) => namesIn(target, folder))]) {
    const { contents } = lookAt(target, name);
    if (contents && isFamiliar(name, contents)) written[name] = [plainTextHashOf(contents)];
  }
  // An assignment that the course has dropped stays in the README's list.
  for (const slug of unrecordedSlugs(target)) written[workOf(slug)] ??= [];
  return written;
}
