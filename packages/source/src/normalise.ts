/** Undoes what saving and pasting do to code, keeping every line's number. */
export function normalise(source: string): string {
  return (
    source
      .replace(/\r\n?/g, "\n")
      .replace(/[\u00a0\u2007\u202f]/g, " ")
      // eslint-disable-next-line no-control-regex -- old Windows tools end a file with Ctrl-Z
      .replace(/[\ufeff\u200b\u2060]|\x1a$/g, "")
      .replace(/^(\s*)#!/, "$1//")
  );
}
