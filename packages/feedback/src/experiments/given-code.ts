// Finds the top-level statements that the starter gave, and that are not the student's to mend.
// No experiment changes them, and no lead names them.
import type { Location } from "@gridbook/common";
import type { GradingContext } from "@gridbook/grader/front-end";
import { type AnyNode, includesLine, locationOf, type SourceFile } from "@gridbook/source";

/** By this a script can be a module too. Students add their names to it. */
const EXPORT_GUARD = /^if\s*\(\s*typeof (module|exports)\b/;

const squeezed = (text: string): string => text.replace(/\s/g, "");

export function givenStatementsIn({ runner, assignment }: GradingContext): AnyNode[] {
  const { files, found } = runner.program;
  const graded = assignment.functions.flatMap(({ name }) => found.get(name)?.at ?? []);
  // What has checks of its own is meant to be mended, and so is a program that is graded as a whole.
  const isGraded = (node: AnyNode, file: SourceFile): boolean =>
    assignment.functions.some(({ name }) => name === file.name) ||
    graded.some((at) => at.file === file.name && includesLine(node, at.line));

  return files.flatMap((file) => {
    const starter = squeezed(assignment.starter?.[file.name] ?? "");
    const lines = file.text.split("\n");
    const constants = [...file.bindings.values()]
      .filter(
        ({ local, value }) =>
          value?.type === "Literal" && value.value === assignment.constants[local],
      )
      .map(({ statement }) => statement);
    return file.tree.body.filter((node) => {
      const text = lines
        .slice(locationOf(node).line - 1, locationOf(node, "end").line)
        .join("\n")
        .trim();
      if (constants.includes(node) || EXPORT_GUARD.test(text)) return true;
      return starter.includes(squeezed(text)) && !isGraded(node, file);
    });
  });
}

export const isOnAnyOf = (statements: AnyNode[], at: Location): boolean =>
  statements.some((node) => locationOf(node).file === at.file && includesLine(node, at.line));
