// Standard input, read a line at a time. In the sandbox, a test's script takes the terminal's place.

/** Text waiting to be read, and the way to get more of it. */
export interface TextSource {
  unread: string;
  /** The next line with its line end, or undefined when the input is over. */
  readLine: () => string | undefined;
}

/** Standard input. All scanners share it, so a second scanner never loses the first one's text. */
export const keyboard: TextSource = { unread: "", readLine: readStandardInputLine };

/** The rest of the line that is being typed, without its end. Undefined when the input is over. */
export function takeLine(): string | undefined {
  const line = keyboard.unread || keyboard.readLine();
  keyboard.unread = "";
  return line?.replace(/\r?\n$/, "");
}

/** As in a browser, but on the terminal. */
export function prompt(text: unknown = ""): string | null {
  process.stdout.write(String(text));
  return takeLine() ?? null;
}

// A student's editor checks this file too, and has no types for Node.
declare const process: {
  stdout: { write(text: string): unknown };
  getBuiltinModule(name: "node:fs"): { readSync(file: number, into: Uint8Array): number };
};

const NEWLINE = 10;
const RETRY_MS = 20;

export function readStandardInputLine(): string | undefined {
  // Not an import, because the kit is also bundled for a sandbox that has no Node modules.
  const fs = process.getBuiltinModule("node:fs");
  const byte = new Uint8Array(1);
  const bytes: number[] = [];
  while (bytes.at(-1) !== NEWLINE) {
    try {
      if (fs.readSync(0, byte) === 0) break;
      bytes.push(byte[0]);
    } catch (error) {
      const { code } = error as { code?: string };
      if (code === "EOF") break; // How Windows ends a pipe.
      if (code !== "EAGAIN" && code !== "EINTR") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
  return bytes.length === 0 ? undefined : new TextDecoder().decode(Uint8Array.from(bytes));
}
