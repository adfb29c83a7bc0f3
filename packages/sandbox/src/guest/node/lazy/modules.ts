// Node's modules, over the assignment's data files and nothing else. Student code, the tests and
// `play` all get these.
import {
  basename,
  dirname,
  extname,
  format,
  isAbsolute,
  join,
  normalize,
  parse,
  relative,
  resolve as resolveAll,
} from "pathe";
import { STDIN } from "../../../protocol";
import { only, refuse } from "../unavailable";
import { type Input, readlineOf, stdinOf } from "./readline";

/** What differs between those three. */
export interface World extends Input {
  root: string;
  /** By a path from the assignment's folder, which starts with "./". */
  readFile: (path: string) => string | undefined;
  listFiles: () => string[];
  setTimeout: (callback: () => void, ms?: number) => unknown;
}

const READ_ONLY = "Data files can only be read.";

const isAscii = (text: string): boolean => !/[\u0080-\uffff]/.test(text);

export function nodeModules(world: World): Record<string, Record<string, unknown>> {
  const { root, readFile, listFiles, Promise, later, takeLine } = world;
  const resolve = (...parts: string[]): string => resolveAll(root, ...parts);
  const nameOf = (path: unknown): string => `./${relative(root, resolve(String(path)))}`;
  const namesIn = (path: unknown): string[] => {
    const lead = nameOf(path).replace(/\/?$/, "/");
    const inside = listFiles().filter((name) => name.startsWith(lead));
    return [...new Set(inside.map((name) => name.slice(lead.length).split("/")[0]))].sort();
  };

  function missing(path: unknown, call: string): never {
    const error = new Error(`ENOENT: no such file or directory, ${call} '${String(path)}'`);
    throw Object.assign(error, { code: "ENOENT", errno: -2, syscall: call, path });
  }

  function textAt(path: unknown): string {
    if (path !== 0 && path !== "/dev/stdin") return readFile(nameOf(path)) ?? missing(path, "open");
    let text = "";
    for (let line = takeLine(true); line !== undefined; line = takeLine(true)) text += `${line}\n`;
    return text;
  }

  function readFileSync(path: unknown, options?: string | { encoding?: string }): unknown {
    const text = textAt(path);
    const encoding = typeof options === "string" ? options : options?.encoding;
    const textIn = (name = "utf8"): string => {
      const isSame = /^utf-?8$/i.test(name) || (/^(ascii|latin1)$/i.test(name) && isAscii(text));
      return isSame ? text : refuse(`The encoding "${name}"`, 'Use "utf8".');
    };
    if (encoding) return textIn(encoding);
    // With no encoding Node gives bytes, so here too it is not yet text.
    const notText = (): never => {
      throw new TypeError('The file was read as bytes, not as text. Give "utf8" after its name.');
    };
    const methods = { toString: textIn, split: notText, trim: notText, replace: notText };
    return Object.assign(new TextEncoder().encode(text), methods);
  }

  function readdirSync(path: unknown, options?: unknown): unknown[] {
    const { withFileTypes, recursive } = Object(options);
    if (recursive) refuse("readdir with the option recursive");
    const names = namesIn(path);
    if (names.length === 0) missing(path, "scandir");
    return withFileTypes ? names.map((name) => entryOf(String(path), name)) : names;
  }

  function kindOf(path: string): object {
    const isFile = namesIn(path).length === 0;
    return { isFile: () => isFile, isDirectory: () => !isFile, isSymbolicLink: () => false };
  }

  const entryOf = (parentPath: string, name: string): object =>
    only("fs.Dirent", { name, parentPath, ...kindOf(join(parentPath, name)) });

  const existsSync = (path: unknown): boolean =>
    readFile(nameOf(path)) !== undefined || namesIn(path).length > 0;

  /** It has no times, which differ from one machine to the next. */
  function statSync(path: unknown): object {
    if (!existsSync(path)) missing(path, "stat");
    const size = new TextEncoder().encode(readFile(nameOf(path)) ?? "").length;
    return only("fs.Stats", { size, ...kindOf(String(path)) });
  }

  const promised =
    <A extends unknown[]>(work: (...args: A) => unknown) =>
    (...args: A): Promise<unknown> =>
      new Promise((go) => later(() => go(undefined))).then(() => work(...args));

  const calling =
    (work: (path: unknown, options?: string) => unknown) =>
    (path: unknown, ...rest: unknown[]): void => {
      const callback = rest.pop() as (error: unknown, value?: unknown) => void;
      later(() => {
        let value: unknown;
        try {
          value = work(path, rest[0] as string);
        } catch (error) {
          return callback(error);
        }
        callback(null, value);
      });
    };

  const writers = ["writeFile", "appendFile", "mkdir", "rm", "unlink"];
  const advice = Object.fromEntries(
    writers.flatMap((name) => [
      [name, READ_ONLY],
      [`${name}Sync`, READ_ONLY],
    ]),
  );
  const promises = only(
    "fs.promises",
    { readFile: promised(readFileSync), readdir: promised(readdirSync), stat: promised(statSync) },
    advice,
  );
  const fs = {
    readFileSync,
    readdirSync,
    promises,
    readFile: calling(readFileSync),
    readdir: calling(readdirSync),
    existsSync,
    statSync,
    stat: calling(statSync),
    createReadStream: (path: unknown) =>
      only(
        "a stream",
        { lines: textAt(path).split(/\r?\n/) },
        { on: "Give it to readline.createInterface." },
      ),
  };
  const readline = readlineOf(world, false);
  const promising = readlineOf(world, true);
  return {
    fs: only("fs", fs, advice),
    "fs/promises": promises,
    path: only("path", {
      join,
      dirname,
      basename,
      extname,
      normalize,
      relative,
      isAbsolute,
      parse,
      format,
      resolve,
      sep: "/",
    }),
    readline: only("readline", { ...readline, promises: promising }),
    "readline/promises": only("readline", promising),
    [STDIN]: stdinOf(world),
    url: only("url", { fileURLToPath: (url: string) => decodeURI(url.replace(/^file:\/\//, "")) }),
    "timers/promises": only("timers", {
      setTimeout: (ms?: number, value?: unknown) =>
        new Promise((go) => world.setTimeout(() => go(value), ms)),
    }),
  };
}
