// Notes for a student who passes one of the kit's functions more arguments than it takes.

/** `way` is what to do instead. Each note is short enough to be shown whole among a call's prints. */
const noteOn = (name: string, takes: string, way = ""): string =>
  `Note: ${name} takes ${takes}, so the rest was ignored.${way}\n`;

export const noteOnPrint = (name: string): string =>
  noteOn(name, "one value", " Join them with +.");

/** JavaScript drops an argument too many in silence. This says so, where it costs no points. */
export function noteExtra(name: string, takes: string): void {
  process.stderr.write(noteOn(name, takes));
}
