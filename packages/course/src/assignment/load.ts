// An assignment is its tests, and what they showed when they last ran on the reference. That is
// kept in measured.json, which spares each grade the work, and serves where there is no reference.
import {
  BUILD,
  checksOf,
  providePackages,
  type Assignment,
  type Measures,
} from "@gridbook/grader/front-end";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { readText } from "../disk/files";
import { dataOf } from "./data";
import { measureFolder } from "./first-api";
import { loadHidden } from "./hidden";
import { givenStarterOf, MEASURED, referenceOf, suiteFileOf } from "./job";
import { inputsHashOf, jsonOf, readMeasured, writeMeasured } from "./measured";
import { hiddenPointsOf } from "./points";
import { filesOf, readSources } from "./sources";

type Origin = "tests" | "files" | "reference" | "heading";

export const measuredFileOf = (folder: string): string => path.join(folder, MEASURED);

function frontMatterOf(folder: string): string | undefined {
  const spec = path.join(folder, "spec.mdx");
  return existsSync(spec) ? (/^---\n([^]*?)\n---/.exec(readText(spec))?.[1] ?? "") : undefined;
}

function hashesOf(folder: string, assignment: Assignment): Record<Origin, string> {
  const [suite, reference] = [suiteFileOf(folder), referenceOf(folder)];
  const data = reference && dataOf(folder, assignment, reference);
  return {
    tests: inputsHashOf(existsSync(suite) ? readText(suite) : ""),
    files: inputsHashOf(assignment.slug, ...filesOf(folder, assignment).map(readText)),
    reference: inputsHashOf(BUILD, JSON.stringify([reference, data])),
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
  providePackages(createRequire(suiteFileOf(folder)));
  const reference = referenceOf(folder);
  const frontMatter = frontMatterOf(folder);
  const last = readMeasured<Origin>(measuredFileOf(folder), path.basename(folder));
  const now = last && hashesOf(folder, last.assignment);
  const holds = (key: Origin): boolean => Boolean(last) && last!.from[key] === now![key];
  const isFresh =
    holds("files") &&
    (reference === undefined || holds("reference")) &&
    (frontMatter === undefined || holds("heading"));
  if (isFresh) return last!.assignment;

  const model = reference ?? givenStarterOf(folder);
  const sources = readSources(folder, model);
  // A student's own files are no data, and the official grade has the data as it was handed out.
  if (reference === undefined && last) sources.data = last.assignment.data;
  if (reference === undefined && holds("tests")) return { ...last!.assignment, ...sources };
  const { readHeading } = await import("./heading");
  const heading =
    frontMatter === undefined && last ? last.assignment : readHeading(folder, frontMatter);
  const measures = await measureFolder(folder, sources, model, heading);
  if (reference === undefined) return { ...withBudgetsOf(last?.assignment, measures), ...sources };
  return saved(folder, { ...measures, ...sources });
}

/** A student has added tests. The starter shows what they are, but not what right code needs. */
function withBudgetsOf(official: Measures | undefined, measures: Measures): Measures {
  if (!official) return measures;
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
