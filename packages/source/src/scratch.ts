// A scratch cell is where a student tries out code on a lesson's page. This adds a cell's code to
// the student's file as one more exported function, so that it can use all that the file has.
import { say, type Location, type Problem, type Words } from "@gridbook/common";
import { normalise } from "./normalise";
import { Program } from "./program";
import { Scopes } from "./scope";
import { isScript, type Parsed, parseSource } from "./syntax/parse";
import { problemIn, type NamedSource } from "./syntax/wording";
import { codeOnly } from "./tokens";
import { awaitsIn } from "./tree";

/** The export that runs a scratch cell. It returns the last line's value, and the variables. */
export const SCRATCH = "$scratch$";

/** The function opens after the file's last line end, so no line of `code` moves. */
export function withScratch({ name, text: file }: NamedSource, code: string): string | Problem {
  const before = file.split("\n").length;
  const placed = { name, text: normalise("\n".repeat(before) + code) };
  const { problem } = new Program({ [name]: placed.text });
  if (problem) return problem;
  // As a fragment, since a whole file's `module.exports` would be rewritten into an `export`.
  const options = { isFragment: true, isScript: isScript(name, placed.text) };
  const { code: plain, tree } = parseSource(placed.text, options) as Parsed;
  const scopes = new Scopes(tree);

  // Sought among the tokens, because an import that is not used goes when the types do.
  const misplaced = /^[ \t]*(import|export)\s/m.exec(codeOnly(placed.text));
  if (misplaced) {
    const line = placed.text.slice(0, misplaced.index).split("\n").length;
    const words = (at: Location): Words =>
      say`Line ${at} has an ${misplaced[1]}, which belongs in your file. This cell can already use all that is there.`;
    return problemIn(placed, "misplaced", line, words);
  }

  const names = tree.body.flatMap((node) =>
    node.type === "VariableDeclaration" ? scopes.declaredBy(node).map(({ id }) => id.name) : [],
  );
  const last = tree.body.at(-1);
  const body =
    last?.type === "ExpressionStatement"
      ? `${plain.slice(0, last.start)};return[(${plain.slice(last.start, last.end).replace(/;$/, "")})`
      : `${plain.slice(0, last?.end ?? before)};return[undefined`;
  // A file may end without a line end, and even in a comment.
  const [opening, rest] = file === "" || file.endsWith("\n") ? ["", before - 1] : ["\n", before];
  const declaration = `${awaitsIn(tree) ? "async " : ""}function ${SCRATCH}() {${exportsTaken({ name, text: file }, scopes)}${body.slice(rest)},{${names}}];\n}\n`;
  // An `export` would make a script strict, where Node runs it as sloppy code, with an empty object for `this`.
  if (isScript(name, file))
    return `${file}${opening}${declaration}module.exports.${SCRATCH} = ${SCRATCH}.bind({});\n`;
  return `${file}${opening}export ${declaration}`;
}

/** After `exports.sum = ...` the file has no variable `sum`, and a cell should still be able to call it. */
function exportsTaken({ name, text }: NamedSource, cell: Scopes): string {
  if (!isScript(name, text)) return "";
  const isAssigned = (each: string): boolean =>
    new RegExp(`\\bexports\\.${each}\\s*=`).test(text) &&
    !new RegExp(`\\b(function|class|const|let|var)\\s+${each}\\b`).test(text);
  const names = [...cell.globalNames()].filter((each) => /^\w+$/.test(each) && isAssigned(each));
  return names.map((each) => `const ${each} = module.exports.${each};`).join("");
}
