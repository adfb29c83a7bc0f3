// Node's modules as student code gets them: on the host's data files, clock and input.
import { type Exports, ROOT } from "@gridbook/source";
import type { ModuleTable } from "../../link/linker";
import { serve } from "../boundary";
import { takeLineFor, write } from "../terminal";
import { chunk } from "../chunks";
import { timers } from "./timers";

let modules: ModuleTable | undefined;

export function nodeModule(name: string): Exports | undefined {
  modules ??= chunk("modules").nodeModules({
    root: ROOT,
    Promise,
    takeLine: takeLineFor,
    write,
    later: timers.later,
    setTimeout: (callback, ms) => timers.setTimeout(callback, ms),
    readFile: (path) => serve("readFile", path) as string | undefined,
    listFiles: () => serve("listFiles") as string[],
  });
  return modules[name];
}
