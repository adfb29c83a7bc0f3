// An assignment is its tests, and what they showed when they last ran on the reference. That is
// kept in measured.json, which spares each grade the work, and serves where there is no reference.
import {
  BUILD,
  measure,
  providePackages,
  type Assignment,
  type Rubric,
} from "@gridbook/grader/front-end";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { engine } from "./engine";
import { loadHidden } from "./hidden";
import { givenStarterOf, referenceOf, suiteFileOf } from "./job";
import { inputsHashOf as hashOf, MEASURED, readMeasured, textOf, writeMeasured } from "./measured";
import { hiddenPointsOf } from "./points";
import { filesOf, readSources, readText } from "./sources";

type Origin = "tests" | "files" | "reference" | "heading";

export const measuredFileOf = (folder: string): string => path.join(folder, MEASURED);

function frontMatterOf(folder: string): string | undefined {
  const spec = path.join(folder, "spec.mdx");
  return existsSync(spec) ? (/^---\n([^]*?)\n---/.exec(readText(spec))?.[1] ?? "") : undefined;
}

function hashesOf(folder: string, assignment: Assignment): Record<Origin, string> {
  const suite = suiteFileOf(folder);
  return {
    tests: hashOf(existsSync(suite) ? readText(suite) : ""),
    files: hashOf(assignment.slug, ...filesOf(folder, assignment).map(readText)),
    reference: hashOf(BUILD, referenceOf(folder) ?? ""),
    heading: hashOf(frontMatterOf(folder) ?? ""),
  };
}

/** The text of measured.json. */
export function measuredText(folder: string, assignment: Assignment): string {
  return textOf({ from: hashesOf(folder, assignment), assignment });
}

/** What students get. Of the hidden checks, it has only their points. */
export async function loadAssignment(folder: string): Promise<Assignment> {
  const assignment = await loadPublic(folder);
  if (referenceOf(folder) === undefined) return assignment;
  const heldBack = hiddenPointsOf(await loadHidden(folder, assignment)) || undefined;
  return heldBack === assignment.heldBack ? assignment : saved(folder, { ...assignment, heldBack });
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
  if (reference === undefined && holds("tests")) return { ...last!.assignment, ...sources };
  const { readHeading } = await import("./heading");
  const heading =
    frontMatter === undefined && last ? last.assignment : readHeading(folder, frontMatter);
  const rubric = await measure(engine, sources, model, heading);
  if (reference === undefined) return { ...withBudgetsOf(last?.assignment, rubric), ...sources };
  return saved(folder, { ...rubric, ...sources });
}

/** A student has added tests. The starter shows what they are, but not what right code needs. */
function withBudgetsOf(official: Rubric | undefined, rubric: Rubric): Rubric {
  if (!official) return rubric;
  const known = new Map(
    official.functions.flatMap(({ checks }) => checks.map((check) => [check.names.join(), check])),
  );
  const functions = rubric.functions.map(({ name, checks }) => ({
    name,
    checks: checks.map((check) => ({
      ...check,
      ...known.get(check.names.join()),
      path: check.path,
      id: check.id,
    })),
  }));
  const parts = new Map([...rubric.parts, ...official.parts].map((part) => [part.name, part]));
  return { ...official, functions, parts: [...parts.values()] };
}
