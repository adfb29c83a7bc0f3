// How well a report's lead and its hints fit the code that was graded.
import { textOf } from "@gridbook/common";
import type { Variant } from "@gridbook/grader";
import { firstFailure, type Report } from "@gridbook/feedback/report";
import { regionsOf } from "../outline/regions";

export interface Pointing {
  /** Whether the one line that is named is the changed line. Undefined if none is named. */
  isRight?: boolean;
  /** The chance of that for a line of the changed function, picked blindly. */
  byLuck: number;
}

/** Blank lines, comments and lone brackets are no lines to pick. */
const isCode = (line: string): boolean => !/^\s*(\/[/*]|\*|[\s{}()[\];,]*$)/.test(line);

/** Undefined unless `source` differs from the reference in just one line. */
export function pointingOf(
  reference: string,
  source: string,
  report: Report,
  file?: string,
): Pointing | undefined {
  const [right, lines] = [reference, source].map((text) => text.split("\n"));
  const changed = lines.flatMap((text, index) => (text === right[index] ? [] : index));
  if (changed.length !== 1 || lines.length !== right.length) return undefined;
  const end = lines.slice(0, changed[0] + 1).join("\n").length;
  const start = end - lines[changed[0]].length;
  const around = regionsOf(source).findLast((region) => region.start <= end && start <= region.end);
  const candidates = source.slice(around?.start, around?.end).split("\n").filter(isCode);
  const named = firstFailure(report)?.check.suspect?.at;
  return {
    isRight: named && named.line === changed[0] + 1 && (file ?? named.file) === named.file,
    byLuck: 1 / candidates.length,
  };
}

/** What cannot be English: backticks, dotted and camelCase names, and operators. */
const CODE = /`[^`]+`|\b[a-zA-Z]\w+(\.[a-zA-Z]\w+)+|\b[a-z]+[A-Z]\w*|&&|\|\||[=!]==?/g;

/** Objections to hints that name code which is in neither the variant nor the starter. */
export function foreignCode(
  { bodies, declarations, files, extra }: Variant,
  starter: string,
  { functions }: Report,
): string[] {
  // That a name can be imported does not mean that the student used it.
  const lesson = starter.replace(/^import [^;]*;/gm, "");
  const known = [lesson, extra, ...Object.values({ ...bodies, ...declarations, ...files })].join(
    "\n",
  );
  const objections = functions
    .flatMap(({ checks }) => checks)
    .flatMap(({ hint }) =>
      (textOf(hint).match(CODE) ?? [])
        .filter((name) => !known.includes(name.replaceAll("`", "")))
        .map(
          (name) =>
            `gets the hint "${hint!.kind}", which names ${name}. Neither this variant nor the starter has that, so say what was observed.`,
        ),
    );
  return [...new Set(objections)];
}
