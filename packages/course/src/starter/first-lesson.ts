import { listed } from "@gridbook/common";
import { MAIN, PROGRAM } from "@gridbook/source";

/** A spec.mdx with a section for each graded export, and no prose yet. */
export function firstLesson(title: string, graded: string[]): string {
  const summary = `Write ${listed(graded.map((name) => (name === PROGRAM ? "a program" : name))) || "the code"}.`;
  return `${[
    `---\ntitle: ${JSON.stringify(title)}\nsummary: ${JSON.stringify(summary)}\n---`,
    "## Before you start",
    "<GroundRules />",
    "<Helpers />",
    ...graded.flatMap((name) => [`## ${name}`, `<Task name="${name}" />`]),
    ...(graded.includes(MAIN) || graded.includes(PROGRAM)
      ? ["## Run your program", "<Terminal />"]
      : []),
  ].join("\n\n")}\n`;
}
