// A run's part of a Moodle comment. Moodle shows it as HTML, and exports it without its tags, so
// only text can tell that part from the instructor's own.

const LEAD = "[Gridbook: ";
const OURS = /<p class="gridbook">.*?<\/p>|\s*\[Gridbook: (?:[^[\]]|\[[^[\]]*\])*\]/g;

const paragraphOf = (reason: string): string =>
  `<p class="gridbook">${LEAD}${reason.replace(/[&<>[\]\n]/g, (mark) => `&#${mark.charCodeAt(0)};`)}]</p>`;

/** Finds these reasons, joined by "; ", however an export has spelt their signs and spaces. */
function patternOf(reasons: string): RegExp {
  const parts = reasons.replace(/; |\s+|[^\p{L}\p{N}]/gu, (sign) =>
    sign === "; " || !sign.trim()
      ? ";?(?:\\s|&#10;)*"
      : `(?:&#?\\w+;|\\u{${sign.codePointAt(0)!.toString(16)}})`,
  );
  return new RegExp(`\\s*${parts}`, "u");
}

/** `unmarked` are reasons from a run that did not yet put its mark on them. */
export function withReasons(comment: string, reasons: string[], unmarked?: string): string {
  const own = comment.replace(OURS, "");
  const rest = unmarked && own === comment ? own.replace(patternOf(unmarked), "") : own;
  return rest + reasons.map(paragraphOf).join("");
}
