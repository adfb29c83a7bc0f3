// `gridbook init`: a small course of one's own, which depends on Gridbook.
import { listed, userError } from "@gridbook/common";
import { appendFileSync, existsSync, statSync } from "node:fs";
import path from "node:path";
import { stringify } from "yaml";
import { PNPM } from "../../generated/lockfile";
import { titleOf } from "../assignment/title";
import type { Language } from "../calendar/course";
import { computerZone, isTimeZone, ZONE_EXAMPLE } from "../calendar/time-zone";
import { readJson, writeByRename, writeNewFiles } from "../disk/files";
import { shownPath, userPath } from "../disk/invocation";
import { fromTemplate } from "../publish/package-files";
import {
  companionPackages,
  gridbookFor,
  type Manifest,
  manifestIn,
  OVERRIDES,
} from "./course-packages";
import { ENDINGS, sampleAssignment, withoutTypes } from "./sample";

export interface InitOptions {
  language: Language;
  title?: string;
  timeZone?: string;
}

const SAMPLE = "vowels";
const IGNORED = ".gitignore";
/** A new repository, or a folder where Gridbook has been installed, may have these already. */
const MAY_EXIST = ["README.md", IGNORED, "pnpm-workspace.yaml"];

export function init(folder = ".", { language, title, timeZone }: InitOptions): void {
  const target = userPath(folder);
  const zone = timeZone ?? computerZone() ?? "UTC";
  if (!isTimeZone(zone))
    throw userError`"${zone}" is not the name of a time zone. Give a region and a city, such as ${ZONE_EXAMPLE}.`;
  const files = courseFiles(language, title?.trim() || titleOf(path.basename(target)), zone);
  refuseOverwriting(target, Object.keys(files));

  const manifest = withGridbook(manifestIn(target), target);
  const present = MAY_EXIST.filter((name) => existsSync(path.join(target, name)));
  if (present.includes(IGNORED)) appendFileSync(path.join(target, IGNORED), `\n${files[IGNORED]}`);
  if (present.includes("pnpm-workspace.yaml"))
    console.log(
      `Your pnpm-workspace.yaml was left alone. See that it has these settings:\n\n${files["pnpm-workspace.yaml"]}`,
    );
  for (const name of present) delete files[name];
  writeNewFiles(target, files);
  writeByRename(path.join(target, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  printSteps(target, zone);
}

function courseFiles(language: Language, title: string, timeZone: string): Record<string, string> {
  const files = fromTemplate("course", {
    // YAML's own writer knows when a text needs quotes.
    title: stringify(title, { lineWidth: 0 }).trim(),
    timeZone,
    language,
    pnpm: PNPM,
    overrides: stringify({ overrides: OVERRIDES }).trim(),
  });
  const reading = "pages/strings.md";
  files[reading] = files[reading].replace(/```ts\n([^]*?)```/g, (_, code: string) => {
    const written = language === "javascript" ? withoutTypes(code) : code;
    return `\`\`\`${ENDINGS[language]}\n${written}\`\`\``;
  });
  for (const [name, text] of Object.entries(sampleAssignment(SAMPLE, language, "spec.md")))
    files[`assignments/${SAMPLE}/${name}`] = text;
  return files;
}

function refuseOverwriting(target: string, names: string[]): void {
  if (existsSync(target) && !statSync(target).isDirectory())
    throw userError`${shownPath(target)} is a file. Name a folder for the course.`;
  const taken = [...names, "assignments/course.yaml"].filter(
    (name) => !MAY_EXIST.includes(name) && existsSync(path.join(target, name)),
  );
  if (taken.length > 0)
    throw userError`This folder has ${listed(taken.slice(0, 3))} already, and nothing was changed. Name a new folder for the course.`;
  const manifest = path.join(target, "package.json");
  if (existsSync(manifest) && !readJson(manifest))
    throw userError`${shownPath(manifest)} is not JSON, and nothing was changed. Mend it, or name a new folder.`;
}

/** Whatever a package.json that is there already has, it keeps. */
function withGridbook(old: Manifest, target: string): Manifest {
  const place = old.devDependencies?.gridbook ? "devDependencies" : "dependencies";
  return {
    private: true,
    ...old,
    scripts: { dev: "gridbook dev", build: "gridbook build", ...old.scripts },
    [place]: { ...companionPackages(), ...old[place], gridbook: gridbookFor(target) },
    overrides: { ...OVERRIDES, ...old.overrides },
  };
}

function printSteps(target: string, zone: string): void {
  const place = shownPath(target);
  const goThere =
    place === "." ? "" : `  cd ${/^[\w./\\:-]+$/.test(place) ? place : `"${place}"`}\n`;
  console.log(`Wrote a course to ${place === "." ? "this folder" : place}: a home page, one reading and one assignment.
Its time zone is ${zone}. If the class is elsewhere, change that in course.yaml.

Next:

${goThere}  npm install
  node gridbook dev

Its README.md has the other commands. Keep its repository private, since the solutions are in it.`);
}
