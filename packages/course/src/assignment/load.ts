// An assignment is its tests, and what they showed when they last ran on the reference. That is
// kept in measured.json, which spares each grade the work, and serves where there is no reference.
import {
  BUILD,
  checksOf,
  measure,
  type Assignment,
  type Measures,
} from "@gridbook/grader/front-end";
import type { Submission } from "@gridbook/source";
import { existsSync } from "node:fs";
import path from "node:path";
import { readText } from "../disk/files";
import { refuseChecksFile } from "./checks-file";
import { currentDataOf } from "./data";
import { engine } from "./engine";
import { loadHidden } from "./hidden";
import { withImportable } from "./importable";
import { jestConfigIn } from "./jest-config";
import { givenStarterOf, MEASURED, referenceOf, suiteFileOf } from "./job";
import { settingsTextOf } from "./listing";
import { measureSources } from "./measure-sources";
import { inputsHashOf, jsonOf, type Measured, readMeasured, writeMeasured } from "./measured";
import { hiddenPointsOf } from "./points";
import { filesOf, readSources } from "./sources";
import { refuseUnusedTests, unusedHashOf } from "./unused";

/** What a measurement was made from. measured.json has a hash of each. */
type Origin = "tests" | "files" | "reference" | "heading" | "unused";

export const measuredFileOf = (folder: string): string => path.join(folder, MEASURED);

function frontMatterOf(folder: string): string | undefined {
  const spec = path.join(folder, "spec.mdx");
  return existsSync(spec) ? (/^---\n([^]*?)\n---/.exec(readText(spec))?.[1] ?? "") : undefined;
}

function hashesOf(folder: string, assignment: Assignment): Record<Origin, string> {
  const suite = suiteFileOf(folder);
  const reference = referenceOf(folder);
  const staffInputs = reference && [
    reference,
    currentDataOf(folder, assignment),
    settingsTextOf(folder),
  ];
  const config = jestConfigIn(folder);
  // A config may have been added since the assignment was measured.
  const files = new Set([...filesOf(folder, assignment), ...(config ? [config] : [])]);
  return {
    tests: inputsHashOf(existsSync(suite) ? readText(suite) : ""),
    files: inputsHashOf(assignment.slug, ...[...files].map(readText)),
    reference: inputsHashOf(BUILD, JSON.stringify([staffInputs])),
    unused: reference ? unusedHashOf(folder, assignment) : "",
    heading: inputsHashOf(frontMatterOf(folder) ?? ""),
  };
}

/** The text of measured.json. */
export function measuredText(folder: string, assignment: Assignment): string {
  return jsonOf({ from: hashesOf(folder, assignment), assignment });
}

/** What students get. Of the hidden checks and the rubric, it has only the points. */
export async function loadAssignment(folder: string): Promise<Assignment> {
  const assignment = await loadPublic(folder);
  if (referenceOf(folder) === undefined) return assignment;
  const heldBack = hiddenPointsOf(await loadHidden(folder, assignment)) || undefined;
  const rubric = await rubricOf(folder);
  const isSame =
    JSON.stringify([heldBack, rubric]) === JSON.stringify([assignment.heldBack, assignment.rubric]);
  return isSame ? assignment : saved(folder, { ...assignment, heldBack, rubric });
}

/** Most courses have none, and a grade is then spared the YAML parser. */
async function rubricOf(folder: string): Promise<Assignment["rubric"]> {
  const file = path.join(folder, "..", "course.yaml");
  if (!existsSync(file) || !readText(file).includes("rubric")) return undefined;
  const { readRubrics } = await import("../calendar/course");
  return readRubrics(path.dirname(folder)).get(path.basename(folder));
}

function saved(folder: string, assignment: Assignment): Assignment {
  writeMeasured(measuredFileOf(folder), { from: hashesOf(folder, assignment), assignment });
  return assignment;
}

async function loadPublic(folder: string): Promise<Assignment> {
  refuseChecksFile(folder);
  const reference = referenceOf(folder);
  const last = readMeasured<Origin>(measuredFileOf(folder), path.basename(folder));
  if (last && isFresh(folder, last, reference !== undefined)) return last.assignment;
  if (reference === undefined && last) return loadEditedHandout(folder, last);

  const model = reference ?? givenStarterOf(folder);
  const sources = readSources(folder, model);
  const named = await namedFilesOf(folder, model);
  if (reference) refuseUnusedTests(folder, sources, named);
  const heading = await headingOf(folder);
  const assignment = await measureSources(folder, sources, { model, heading, named });
  return reference ? saved(folder, assignment) : assignment;
}

function isFresh(folder: string, last: Measured<Origin>, hasReference: boolean): boolean {
  const now = hashesOf(folder, last.assignment);
  const origins: Origin[] = ["files"];
  if (hasReference) origins.push("reference");
  if (frontMatterOf(folder) !== undefined) origins.push("heading");
  if (now.unused) origins.push("unused");
  return origins.every((origin) => last.from[origin] === now[origin]);
}

// These two need the YAML parser, which a grade with a fresh measurement is spared.
async function namedFilesOf(folder: string, model: Submission): Promise<string[]> {
  const { readNamed } = await import("./settings");
  return readNamed(folder, model).files;
}

async function headingOf(folder: string): Promise<Pick<Measures, "title" | "summary">> {
  const { readHeading } = await import("./heading");
  return readHeading(folder, frontMatterOf(folder));
}

/** There is no reference to measure again, and a student has changed the tests or a given file. */
async function loadEditedHandout(folder: string, last: Measured<Origin>): Promise<Assignment> {
  const official = last.assignment;
  const starter = givenStarterOf(folder);
  const onDemand = (official.onDemand ?? []).map((name) => path.posix.normalize(name));
  const stillThere = onDemand.filter((name) => existsSync(path.join(folder, name)));
  const sources = {
    ...withImportable(folder, readSources(folder, starter), stillThere),
    // A student's own files are no data, and the official grade has the data as it was handed out.
    data: official.data,
  };
  const hasSameTests = last.from.tests === hashesOf(folder, official).tests;
  if (hasSameTests) return { ...official, ...sources };
  const heading = frontMatterOf(folder) === undefined ? official : await headingOf(folder);
  const measures = await measure(engine, sources, starter, heading);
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
  return { ...official, functions, exports: [...exports.values()] };
}
