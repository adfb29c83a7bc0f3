export interface Span {
  start: number;
  end: number;
}

/** The source with each span, of which none may overlap another, replaced by its text. */
export function replaceSpans(source: string, edits: (Span & { text: string })[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), source);
}
