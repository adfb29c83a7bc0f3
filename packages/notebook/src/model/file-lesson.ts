// The cells of an assignment whose author wrote the starter. Each file is one cell, just as it was written.
import { plural } from "@gridbook/common";
import { totalOf } from "@gridbook/course/load";
import { type Grading, pagesIn } from "@gridbook/feedback";
import { type Assignment, fileOfRow, pointsOf } from "@gridbook/grader/front-end";
import { isCodeFile, type Submission } from "@gridbook/source";
import type { CellData } from "../browser/cells";
import type { LoadedLesson, TaskData } from "./site-data";

export async function lessonOfFiles(
  assignment: Assignment,
  starter: Submission,
  grading: Grading,
): Promise<LoadedLesson> {
  const cells: CellData[] = [];
  const tasks: TaskData[] = [];
  const pages = pagesIn(assignment);
  // A page is built up in the order of its tests, which may begin with its HTML.
  const tested = assignment.functions.map(({ name }) => fileOfRow(assignment, name));
  const files = pages.length > 0 ? new Set([...tested, ...assignment.files]) : assignment.files;
  for (const file of files) {
    const rows = assignment.functions.filter(({ name }) => fileOfRow(assignment, name) === file);
    const checks = rows.map((row) => ({ title: row.name, points: pointsOf(row) }));
    const points = checks.reduce((sum, each) => sum + each.points, 0);
    const callable = pages.length === 0 && rows.find(({ name }) => name !== file);
    cells.push({
      name: file,
      file,
      isFile: true,
      isText: !isCodeFile(file) || undefined,
      isUngraded: rows.length === 0 || undefined,
      // An editor has only one kind of line end.
      starter: starter[file].replace(/\r\n?/g, "\n"),
      comment: "",
      points,
      example: callable ? await grading.example(callable) : "// Try out this file's code here.",
    });
    tasks.push({
      name: file,
      points: rows.length > 0 ? plural(points, "point") : "No test grades this",
      contracts: [{ signature: file, description: "", terms: [] }],
      members: [],
      checks: checks.filter(({ title }) => title !== file),
    });
  }

  const total = totalOf(assignment);
  const counts = [plural(cells.length, "file"), ...(total > 0 ? [plural(total, "point")] : [])];
  const features = {
    hasFileCells: true,
    hasFunctions: false,
    hasOnlyFunctions: false,
    hasGrids: false,
    hasKit: false,
    hasProgram: false,
    hasPrinting: false,
    hasStandIns: false,
  };
  const lesson = { assignment, cells, tasks, contents: counts.join(", "), features };
  return pages.length > 0 ? { ...lesson, pages } : lesson;
}
