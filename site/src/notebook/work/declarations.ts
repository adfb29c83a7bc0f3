// Finds a text's outermost declarations as the grader does in a file that does not parse: by layout.
import { blockOn, declaredOn, layoutOf, type Line } from "@gridbook/source";

export interface Declaration {
  names: string[];
  /** The index of its first line, which may be a comment. It runs up to the next declaration. */
  start: number;
  /** Whether it is a function or a class with every earlier brace closed. */
  isPlainBlock: boolean;
}

export function declarationsIn(text: string): Declaration[] {
  const lines = layoutOf(text);
  return lines.flatMap((line, at) => {
    // A missing } leaves later lines too deep, and then their indentation tells.
    const isOutermost =
      line.depth <= 0 || /^export\b/.test(line.head) || (line.indent === 0 && blockOn(line));
    if (!isOutermost) return [];
    const type = /^(?:export\s+)?(?:interface|type)\s+([\w$]+)/.exec(line.head)?.[1];
    const names = type ? [type] : declaredOn(lines.slice(at, at + 20)).map(({ name }) => name);
    const isPlainBlock = line.depth === 0 && Boolean(blockOn(line));
    return names.length > 0 ? [{ names, start: commentAbove(lines, at), isPlainBlock }] : [];
  });
}

function commentAbove(lines: Line[], start: number): number {
  for (let isInComment = false; start > 0; start--) {
    const { head, text } = lines[start - 1];
    if (head || !(isInComment || text.trim())) break;
    isInComment = (isInComment || text.includes("*/")) && !text.includes("/*");
  }
  return start;
}

export function mentions(text: string, { names }: Declaration): boolean {
  const words = new Set(text.match(/[\p{L}\p{N}_$]+/gu));
  return names.some((name) => words.has(name));
}
