import { excerptOf, syntaxProblem } from "@gridbook/sandbox";
import { countLines, joinCells, linesBefore, type CellData } from "./cells";
import type { Problems } from "./protocol";

/** The text with which each cell last parsed, so that only an edited cell is parsed again. */
const sound: string[] = [];

/** Joins the cells, with its starter in place of each that does not parse. No line moves. */
export function assemble(
  cells: CellData[],
  written: string[],
): { source: string; problems: Problems } {
  const texts = [...written];
  const problems: Problems = {};
  const setAside = (index: number, problem: Problems[string]): void => {
    const { name, fallback } = cells[index];
    // The starter can clash too, with a declaration in another cell.
    texts[index] = (name in problems ? "" : fallback) + "\n".repeat(countLines(written[index]) - 1);
    problems[name] ??= problem;
  };

  // Alone first, because an unclosed bracket would put the blame on a later cell.
  written.forEach((text, index) => {
    if (sound[index] === text) return;
    const problem = syntaxProblem("\n".repeat(linesBefore(written, index)) + text);
    if (!problem) sound[index] = text;
    // A cell may export what another declares.
    if (!problem || /Export '.*' is not defined/.test(problem.message)) return;
    const { line, column } = problem.excerpt;
    setAside(index, { ...problem, excerpt: excerptOf(joinCells(written), line, column) });
  });
  for (let tries = 0; tries < 2 * cells.length; tries++) {
    const problem = syntaxProblem(joinCells(texts));
    if (!problem) break;
    setAside(
      cells.findLastIndex((_, index) => linesBefore(written, index) < problem.excerpt.line),
      problem,
    );
  }
  return { source: joinCells(texts), problems };
}
