// An assignment is its tests, and what they showed when they last ran on the reference. That is
// kept in measured.json, which spares each grade the work, and serves where there is no reference.
import {
  BUILD,
  measure,
  providePackages,
  type Assignment,
  type Rubric,
} from "@gridbook/grader/front-end";
import { createEngine } from "@gridbook/sandbox/node";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { givenStarterOf, referenceOf, suiteFileOf } from "./job";
import { filesOf, readSources, readText } from "./sources";

/** A process grades one file at a time. */
export const engine = createEngine();

const VERSION = 1;

interface Measured {
  version: number;
  /** Hashes of what the assignment was made from. */
  from: Record<"tests" | "files" | "reference" | "heading", string>;
  assignment: Assignment;
}

export const measuredFileOf = (folder: string): string => path.join(folder, "measured.json");

const hashOf = (...texts: string[]): string =>
  createHash("sha1").update(JSON.stringify(texts)).digest("hex");

function frontMatterOf(folder: string): string | undefined {
  const spec = path.join(folder, "spec.mdx");
  return existsSync(spec) ? (/^---\n([^]*?)\n---/.exec(readText(spec))?.[1] ?? "") : undefined;
}

function hashesOf(folder: string, assignment: Assignment): Measured["from"] {
  const suite = suiteFileOf(folder);
  return {
    tests: hashOf(existsSync(suite) ? readText(suite) : ""),
    files: hashOf(assignment.slug, ...filesOf(folder, assignment).map(readText)),
    reference: hashOf(BUILD, referenceOf(folder) ?? ""),
    heading: hashOf(frontMatterOf(folder) ?? ""),
  };
}

function readMeasured(folder: string): Measured | undefined {
  try {
    const measured = JSON.parse(readFileSync(measuredFileOf(folder), "utf8")) as Measured;
    const isSound =
      measured.version === VERSION && measured.assignment.slug === path.basename(folder);
    return isSound ? measured : undefined;
  } catch {
    return undefined;
  }
}

/** The text of measured.json. */
export function measuredText(folder: string, assignment: Assignment): string {
  return JSON.stringify({ version: VERSION, from: hashesOf(folder, assignment), assignment });
}

export async function loadAssignment(folder: string): Promise<Assignment> {
  providePackages(createRequire(suiteFileOf(folder)));
  const reference = referenceOf(folder);
  const frontMatter = frontMatterOf(folder);
  const last = readMeasured(folder);
  const now = last && hashesOf(folder, last.assignment);
  const holds = (key: keyof Measured["from"]): boolean =>
    Boolean(last) && last!.from[key] === now![key];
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

  const assignment = { ...rubric, ...sources };
  try {
    // By rename, because several commands may be at this at once.
    const draft = `${measuredFileOf(folder)}.${process.pid}`;
    writeFileSync(draft, measuredText(folder, assignment));
    renameSync(draft, measuredFileOf(folder));
  } catch {
    // A folder that cannot be written is measured each time.
  }
  return assignment;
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
