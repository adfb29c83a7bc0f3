// An assignment is its tests, and what they showed when they last ran on the reference. That is
// kept in measured.json, which spares each grade the work, and serves where there is no reference.
import {
  BUILD,
  checksOf,
  measure,
  type Assignment,
  type Measures,
} from "@gridbook/grader/front-end";
import { existsSync } from "node:fs";
import path from "node:path";
import { findCourseFile } from "../calendar/course-file";
import { readText } from "../disk/files";
import { readTypedText } from "../disk/typed-text";
import { refuseChecksFile } from "./checks-file";
import { currentDataOf } from "./data";
import { engine } from "./engine";
import { type AssignmentFolder, pathIn } from "./folder";
import { loadHidden } from "./hidden";
import { withImportable } from "./importable";
import { measureSources } from "./measure-sources";
import { inputsHashOf, jsonOf, type Measured, readMeasured, writeMeasured } from "./measured";
import { readNamed } from "./named";
import { installedVersionsOf, packagesOf } from "./packages";
import { hiddenPointsOf } from "./points";
import { filesOf, readSources } from "./sources";
import { refuseUnusedTests, unusedHashOf } from "./unused";

/** What a measurement was made from. measured.json has a hash of each. */
type Origin = "tests" | "files" | "reference" | "heading" | "unused" | "packages";

function hashesOf(folder: AssignmentFolder, assignment: Assignment): Record<Origin, string> {
  const { model } = folder;
  const staffInputs = model && [model, currentDataOf(folder, assignment), folder.settings];
  const config = folder.jestConfig;
  // A config may have been added since the assignment was measured.
  const files = new Set([...filesOf(folder, assignment), ...(config ? [config] : [])]);
  return {
    tests: inputsHashOf(
      ...folder.testFiles.map((file) => (existsSync(file) ? readText(file) : "")),
    ),
    files: inputsHashOf(assignment.slug, ...[...files].map(readText)),
    reference: inputsHashOf(BUILD, JSON.stringify([staffInputs])),
    unused: model ? unusedHashOf(folder, assignment) : "",
    packages: model ? installedVersionsOf(folder) : "",
    heading: inputsHashOf(folder.lesson ?? ""),
  };
}

/** The text of measured.json. */
export function measuredText(folder: AssignmentFolder, assignment: Assignment): string {
  return jsonOf({ from: hashesOf(folder, assignment), assignment });
}

/** What students get. Of the hidden checks and the rubric, it has only the points. */
export async function loadAssignment(folder: AssignmentFolder): Promise<Assignment> {
  const assignment = await loadPublic(folder);
  if (folder.model === undefined) return assignment;
  const heldBack = hiddenPointsOf(await loadHidden(folder, assignment)) || undefined;
  const rubric = await rubricOf(folder);
  const isSame =
    JSON.stringify([heldBack, rubric]) === JSON.stringify([assignment.heldBack, assignment.rubric]);
  return isSame ? assignment : saved(folder, { ...assignment, heldBack, rubric });
}

/** Most courses have none, and a grade is then spared the YAML parser. */
async function rubricOf(folder: AssignmentFolder): Promise<Assignment["rubric"]> {
  const file = findCourseFile(path.dirname(folder.path));
  if (!file || !readTypedText(file).includes("rubric")) return undefined;
  const { readRubrics } = await import("../calendar/course");
  return readRubrics(path.dirname(folder.path)).get(folder.slug);
}

function saved(folder: AssignmentFolder, assignment: Assignment): Assignment {
  writeMeasured(folder.measuredFile, { from: hashesOf(folder, assignment), assignment });
  return assignment;
}

async function loadPublic(folder: AssignmentFolder): Promise<Assignment> {
  refuseChecksFile(folder);
  const isStaffs = folder.model !== undefined;
  const last = readMeasured<Origin>(folder.measuredFile, folder.slug);
  if (last && isFresh(folder, last)) return withCurrentHeading(folder, last);
  if (last && !isStaffs) return loadEditedHandout(folder, last);

  const model = folder.model ?? folder.shippedStarter();
  const packages = packagesOf(folder, last?.assignment.packages);
  const sources = { ...readSources(folder, model), packages };
  const named = readNamed(folder, model).files;
  if (isStaffs) refuseUnusedTests(folder, sources, named);
  const heading = await headingOf(folder);
  const assignment = await measureSources(folder, sources, { model, heading, named });
  return isStaffs ? saved(folder, assignment) : assignment;
}

function isFresh(folder: AssignmentFolder, last: Measured<Origin>): boolean {
  const now = hashesOf(folder, last.assignment);
  const origins: Origin[] = ["files"];
  if (folder.model) origins.push("reference");
  if (now.unused) origins.push("unused");
  if (now.packages) origins.push("packages");
  return origins.every((origin) => last.from[origin] === now[origin]);
}

/** To edit a lesson changes no measurement. */
async function withCurrentHeading(
  folder: AssignmentFolder,
  { from, assignment }: Measured<Origin>,
): Promise<Assignment> {
  const isCurrent = folder.lesson === undefined || from.heading === inputsHashOf(folder.lesson);
  return isCurrent ? assignment : saved(folder, { ...assignment, ...(await headingOf(folder)) });
}

/** It needs the Markdown parser, which a grade with a fresh measurement is spared. */
async function headingOf(folder: AssignmentFolder): Promise<Pick<Measures, "title" | "summary">> {
  const { readHeading } = await import("./heading");
  return readHeading(folder);
}

/** There is no reference to measure again, and a student has changed the tests or a given file. */
async function loadEditedHandout(
  folder: AssignmentFolder,
  last: Measured<Origin>,
): Promise<Assignment> {
  const official = last.assignment;
  const starter = folder.shippedStarter();
  const onDemand = (official.onDemand ?? []).map((name) => path.posix.normalize(name));
  const stillThere = onDemand.filter((name) => existsSync(pathIn(folder, name)));
  const sources = {
    ...withImportable(folder, readSources(folder, starter), stillThere),
    // A student's own files are no data, and the official grade has the data as it was handed out.
    data: official.data,
    packages: official.packages,
    lacksReference: official.lacksReference,
  };
  const hasSameTests = last.from.tests === hashesOf(folder, official).tests;
  if (hasSameTests) return { ...official, ...sources };
  const heading = folder.lesson === undefined ? official : await headingOf(folder);
  // An author's own starter may have mistakes that only a reference is refused for.
  const onStarter = { ...sources, lacksReference: folder.hasOwnStarter || undefined };
  const measures = await measure(engine, onStarter, starter, heading);
  return { ...withBudgetsOf(official, measures), ...sources };
}

/** A student has added tests. The starter shows what they are, but not what right code needs. */
function withBudgetsOf(official: Measures, measures: Measures): Measures {
  const known = new Map(checksOf(official).map((check) => [check.names.join(), check]));
  const functions = measures.functions.map(({ name, checks }) => ({
    name,
    checks: checks.map((check) => ({
      ...check,
      ...known.get(check.names.join()),
      path: check.path,
      id: check.id,
    })),
  }));
  const exports = new Map(
    [...measures.exports, ...official.exports].map((each) => [each.name, each]),
  );
  const globals = official.globals && [
    ...new Set([...official.globals, ...(measures.globals ?? [])]),
  ];
  return { ...official, functions, globals, exports: [...exports.values()] };
}
