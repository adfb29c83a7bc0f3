import { listed } from "@gridbook/common";
import { OWN_TESTS, PROGRAM } from "@gridbook/source";

const SPOKEN: Record<string, string> = { [PROGRAM]: "a program", [OWN_TESTS]: "tests" };

/** A lesson with a heading for each graded export, and no prose yet. */
export function firstLesson(title: string, graded: string[]): string {
  const summary = `Write ${listed(graded.map((name) => SPOKEN[name] ?? name)) || "the code"}.`;
  const frontMatter = `---\ntitle: ${JSON.stringify(title)}\nsummary: ${JSON.stringify(summary)}\n---`;
  const headings = graded.map((name) => `## ${name}`);
  return `${[frontMatter, ...headings].join("\n\n")}\n`;
}
