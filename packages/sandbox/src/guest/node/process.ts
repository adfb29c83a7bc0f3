import { ROOT } from "@gridbook/source";
import { Signal } from "../../protocol";
import { halt } from "../host";
import { debugText, write } from "../terminal";
import { chunk } from "./chunks";
import { timers } from "./timers";
import { only } from "./unavailable";

const INPUT = "Use prompt, node:readline or the kit's Scanner.";
const TIMING = "Use performance.now().";

function stream(name: string, to: typeof write): object {
  return only(`process.${name}`, {
    // As in Node, when the output is not a terminal.
    ...{ isTTY: undefined, columns: undefined, rows: undefined },
    write(text: unknown): boolean {
      if (typeof text !== "string")
        throw new TypeError(`write needs a string, not ${chunk("printing").inspect(text)}`);
      to(text);
      return true;
    },
  });
}

export const createProcess = (): object =>
  only(
    "process",
    {
      stdout: stream("stdout", write),
      stderr: stream("stderr", debugText),
      exit: () => halt(Signal.exit),
      stdin: only("process.stdin", { isTTY: undefined, fd: 0 }, { on: INPUT, read: INPUT }),
      nextTick: timers.nextTick,
      cwd: () => ROOT,
      exitCode: undefined,
      argv: [],
      env: {},
    },
    { hrtime: TIMING, uptime: TIMING },
  );
