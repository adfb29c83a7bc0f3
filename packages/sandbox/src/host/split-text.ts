// Finds the files in a text that a test has put together from them.
import { isCodeFile } from "@gridbook/source";

export interface SplitText {
  /** The files whose whole text it has, in its order. */
  files: string[];
  rest: string;
}

/**
 * Text is run as it is, with no line numbers, steps or stand-ins. So each file that a text holds
 * whole is taken out of it, to be run as that file. `texts` has each file by its name.
 */
export function splitOffFiles(texts: Record<string, string>, text: string): SplitText {
  const held = Object.entries(texts)
    .filter(([file, code]) => isCodeFile(file) && code.trim() !== "")
    .sort(([, a], [, b]) => b.length - a.length);

  const places = new Map<string, number>();
  let rest = text;
  for (const [file, code] of held) {
    if (!rest.includes(code)) continue;
    places.set(file, text.indexOf(code));
    rest = rest.replace(code, "\n");
  }
  const files = [...places].sort(([, a], [, b]) => a - b).map(([file]) => file);
  return { files, rest };
}
