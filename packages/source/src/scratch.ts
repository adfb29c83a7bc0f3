import { normalise } from "./decode";
import { parseSource, problemOf, type Parsed, type Problem } from "./parse";
import { syntaxProblem } from "./read";
import { declaredBy } from "./survey";
import { codeOnly } from "./tokens";

/** The export that runs a scratch cell. It returns the last line's value, and the variables. */
export const SCRATCH = "$scratch$";

/** `file` ends with a line end. The function opens on the next line, so no line of `code` moves. */
export function withScratch(file: string, code: string): string | Problem {
  const before = file.split("\n").length;
  const placed = normalise("\n".repeat(before) + code);
  const problem = syntaxProblem(placed);
  if (problem) return problem;
  const { code: plain, tree } = parseSource(placed) as Parsed;

  // Sought in the text, because an import that is not used goes when the types do.
  const misplaced = /^[ \t]*(import|export)\s/m.exec(codeOnly(placed));
  if (misplaced) {
    const line = placed.slice(0, misplaced.index).split("\n").length;
    const message = `Line ${line} has an ${misplaced[1]}, which belongs in your file. This cell can already use all that is there.`;
    return problemOf(placed, { message, line });
  }

  const names = tree.body.flatMap((node) =>
    node.type === "VariableDeclaration" ? declaredBy(node).map(({ id }) => id.name) : [],
  );
  const last = tree.body.at(-1);
  const body =
    last?.type === "ExpressionStatement"
      ? `${plain.slice(0, last.start)};return[(${plain.slice(last.start, last.end).replace(/;$/, "")})`
      : `${plain.slice(0, last?.end ?? before)};return[undefined`;
  return `${file}export function ${SCRATCH}() {${body.slice(before - 1)},{${names}}];\n}\n`;
}
