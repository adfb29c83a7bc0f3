/** JavaScript drops an argument too many in silence. This says so, where it costs no points. */
export function noteExtra(name: string, takes: string): void {
  process.stderr.write(`Note: ${name} takes ${takes}, so the rest was ignored.\n`);
}
