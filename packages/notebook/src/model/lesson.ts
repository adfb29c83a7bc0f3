// Loads an assignment, and works out its cells and its contracts. This is the slow part of a build.
import { plural } from "@gridbook/common";
import { engine } from "@gridbook/course/direct";
import { type AssignmentFolder, jobFor, loadAssignment, totalOf } from "@gridbook/course/load";
import { readPublishable, withRoles } from "@gridbook/course/publishable";
import { type Contract, type Outline, outlineOf, type TaskOutline } from "@gridbook/course/starter";
import { Grading } from "@gridbook/feedback";
import { type Assignment, type FunctionSpec, pointsOf } from "@gridbook/grader/front-end";
import { KIT, type Submission } from "@gridbook/source";
import { marked } from "marked";
import { type CellData, HELPERS, topOf } from "../browser/cells";
import { lessonOfFiles } from "./file-lesson";
import { givenFilesOf } from "./given-files";
import type { ContractData, LoadedLesson, TaskData } from "./site-data";

export type { LoadedLesson };

type FileOutline = Outline & { file: string };

export async function loadLesson(
  folder: AssignmentFolder,
  model: Submission,
  isPreview: boolean,
): Promise<LoadedLesson> {
  // The preview publishes nothing, and an author uses it on work that is half done.
  const published = isPreview
    ? withRoles(folder, await loadAssignment(folder))
    : await readPublishable(folder);
  const { assignment } = published;
  const grading = new Grading(engine, jobFor(assignment, folder, model));
  if (folder.hasOwnStarter) {
    const lesson = await lessonOfFiles(assignment, folder.shippedStarter(), grading);
    return { ...lesson, given: givenFilesOf(published) };
  }

  const names = assignment.functions.map(({ name }) => name);
  const outlines = assignment.files.map((file) => ({
    file,
    ...outlineOf(model[file], names, file),
  }));
  const parts = outlines.flatMap(({ functions }) => functions);
  return {
    assignment,
    cells: await cellsOf(assignment, outlines, grading),
    tasks: assignment.functions.map((spec) => taskOf(spec, parts)),
    contents: `${countsOf(parts)}, ${plural(totalOf(assignment), "point")}`,
    features: featuresOf(assignment, outlines),
  };
}

async function cellsOf(
  assignment: Assignment,
  outlines: FileOutline[],
  grading: Grading,
): Promise<CellData[]> {
  const cells: CellData[] = [];
  for (const { file, preamble, functions } of outlines) {
    const top = outlines.length > 1 ? topOf(file) : HELPERS;
    cells.push({ name: top, file, starter: preamble, comment: "", points: 0 });
    for (const { name, starter, comment } of functions) {
      const spec = assignment.functions.find((each) => each.name === name)!;
      const { isProgram, isScript } = assignment.exports.find((each) => each.name === name)!;
      const example = isScript ? undefined : await grading.example(spec);
      cells.push({
        name,
        file,
        starter,
        comment,
        points: pointsOf(spec),
        isProgram,
        isScript,
        example,
      });
    }
  }
  return cells;
}

function taskOf(spec: FunctionSpec, parts: TaskOutline[]): TaskData {
  const { contracts = [], members = [] } = parts.find(({ name }) => name === spec.name) ?? {};
  return {
    name: spec.name,
    points: plural(pointsOf(spec), "point"),
    contracts: contracts.map(contractOf),
    members: members.map(contractOf),
    checks: spec.checks.map(({ title, points }) => ({ title, points })),
  };
}

function contractOf({ comment, signature }: Contract): ContractData {
  const text = comment.replace(/^\/\*\*\s*|\s*\*\/$/g, "").replace(/^[ \t]*\* ?/gm, "");
  const [prose, ...tags] = text.split(/^@(?:param )?(?=\w)/m);
  const terms = tags.map((tag) => {
    const [, term, meaning] = /^(\S+)\s*(?:- )?([^]*)/.exec(tag) as string[];
    return { term, meaning: marked.parseInline(meaning, { async: false }) };
  });
  return { signature, description: marked.parse(prose, { async: false }), terms };
}

const PLURALS = {
  class: "classes",
  function: "functions",
  constant: "constants",
  script: "scripts",
};

function countsOf(parts: TaskOutline[]): string {
  const counts = Object.entries(PLURALS).flatMap(([one, many]) => {
    const count = parts.filter(({ kind }) => kind === one).length;
    return count === 0 ? [] : plural(count, one, many);
  });
  return counts.join(", ");
}

function featuresOf(
  { exports, suite }: Assignment,
  outlines: FileOutline[],
): LoadedLesson["features"] {
  const parts = outlines.flatMap(({ functions }) => functions);
  const signatures = parts.flatMap(({ contracts, members }) => [...contracts, ...members]);
  return {
    hasFunctions: parts.some(({ kind }) => kind !== "script"),
    hasOnlyFunctions: parts.every(({ kind }) => kind === "function"),
    hasGrids: signatures.some(({ signature }) => signature.includes("boolean[][]")),
    hasKit:
      outlines.some(({ preamble }) => preamble.includes(KIT)) ||
      parts.some(({ starter }) => starter.includes(KIT)),
    hasProgram: exports.some(({ isProgram }) => isProgram),
    hasStandIns: Object.values(suite.files).some(({ code }) => /\bstandIns\b/.test(code)),
    hasPrinting: exports.some(({ prints }) => prints),
  };
}
