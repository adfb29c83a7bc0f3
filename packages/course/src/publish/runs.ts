// The stretches of a staff file by which a leak of it is recognised.
import { blanked, codeOnly, tokensOf } from "@gridbook/source";
import { regionsOf } from "../outline/regions";

/** Lengths in letters and digits. Shorter runs, such as one loop's header, turn up innocently. */
const RUN = 80;
export const SHORTEST = 32;
/** A reference's run with less than this outside its literals is data, which tests state too. */
const LEAST_CODE = 12;

/** What survives reformatting, highlighting, and quoting in HTML or JSON. */
export function essence(text: string): string {
  return text
    .replace(/<\/?(span|div|pre|code|p)\b[^<>]*>|&#?\w+;|\\u00\w\w|\\[nrt]/g, "")
    .replace(/[^A-Za-z0-9]/g, "");
}

/** Every other character keeps its place. */
export const withoutComments = (source: string): string =>
  blanked(
    source,
    tokensOf(source).filter(({ text }) => text.startsWith("/*")),
  );

/** Each whole body, and a run's length from each line up to its declaration's end. */
export function runsOf(source: string, isReference: boolean): string[] {
  const text = withoutComments(source);
  // Variants keep their code in strings.
  const code = isReference ? codeOnly(text).replace(/\b\d\w*/g, (n) => " ".repeat(n.length)) : text;
  const regions = regionsOf(text);
  const runs: string[] = [];
  const add = (start: number, end: number, least: number): boolean => {
    const run = essence(text.slice(start, end));
    if (run.length < least) return false;
    if (essence(code.slice(start, end)).length >= LEAST_CODE) runs.push(run);
    return true;
  };

  for (const { body, isClass } of regions)
    if (body && !isClass) add(body.start, body.end, SHORTEST);
  for (const { index: start } of text.matchAll(/^.*\w/gm)) {
    if (text.startsWith("import ", start)) continue;
    const limit =
      regions.findLast((part) => part.start <= start && start < part.end)?.end ?? text.length;
    for (let end = start; end < limit;) {
      end = Math.min(limit, text.indexOf("\n", end) + 1 || limit);
      if (add(start, end, RUN)) break;
    }
  }
  return runs;
}
