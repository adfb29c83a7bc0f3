// The `process` of student code: its streams, `exit`, and little else. The rest is refused by name.
import { ROOT } from "@gridbook/source";
import { Signal, STDIN } from "../../protocol";
import { halt } from "../host";
import { debugText, write } from "../terminal";
import { chunk } from "../chunks";
import { nodeModule } from "./modules";
import { timers } from "./timers";
import { only } from "./unavailable";

const INPUT = 'Use on("data"), prompt, node:readline or the kit\'s Scanner.';
const TIMING = "Use performance.now().";

function stream(name: string, to: typeof write): object {
  return only(`process.${name}`, {
    // As in Node, when the output is not a terminal.
    isTTY: undefined,
    columns: undefined,
    rows: undefined,
    write(text: unknown): boolean {
      if (typeof text !== "string")
        throw new TypeError(`write needs a string, not ${chunk("printing").inspect(text)}`);
      to(text);
      return true;
    },
  });
}

function createStdin(): object {
  const stdin = { isTTY: undefined, fd: 0 };
  for (const key of ["on", "once", "pause", "resume", "destroy", "setEncoding"]) {
    Reflect.set(stdin, key, (...args: unknown[]): object => {
      Reflect.apply(nodeModule(STDIN)?.[key] as () => void, undefined, args);
      return stdin;
    });
  }
  return only("process.stdin", stdin, { read: INPUT });
}

export const createProcess = (): object =>
  only(
    "process",
    {
      stdout: stream("stdout", write),
      stderr: stream("stderr", debugText),
      exit: () => halt(Signal.exit),
      stdin: createStdin(),
      nextTick: timers.nextTick,
      cwd: () => ROOT,
      exitCode: undefined,
      argv: [],
      env: {},
    },
    { hrtime: TIMING, uptime: TIMING },
  );
