// `node:readline` and `process.stdin`, on the lines that are typed or on those of a data file.
import { only, refuse } from "../unavailable";

export interface Input {
  Promise: PromiseConstructor;
  /** Calls back once all that can run now has. */
  later: (callback: () => void) => unknown;
  /** Undefined when the input is over. `isStream` is set for a reader that goes on until then. */
  takeLine: (isStream?: boolean) => string | undefined;
  write: (text: string) => unknown;
}

interface Options {
  input?: object;
  output?: object;
  prompt?: string;
}

type Listener = (line?: string) => void;

export interface LineReader extends AsyncIterable<string> {
  on: (event: string, listener: Listener) => LineReader;
  pause: () => LineReader;
  resume: () => LineReader;
}

function createInterface(world: Input, hasPromises: boolean, options: Options): LineReader {
  const { Promise, later } = world;
  const { input = {}, output } = options;
  const fileLines = Object.hasOwn(input, "lines") ? [...Reflect.get(input, "lines")] : undefined;
  if (fileLines?.at(-1) === "") fileLines.pop();
  const take = (isStream: boolean): string | undefined =>
    fileLines ? fileLines.shift() : world.takeLine(isStream);
  const write = (text: string): void => void (output && world.write(String(text)));

  const listeners: Record<string, Listener[]> = { line: [], close: [] };
  let prompt = options.prompt ?? "> ";
  /** Waits for the answer to a question. */
  let asker: Listener | undefined;
  let isClosed = false;
  let isPaused = false;
  let isScheduled = false;

  /** A line is read only when something wants one, since a read with no input left ends the run. */
  function read(): void {
    isScheduled = false;
    while (!isClosed && !isPaused && (asker || listeners.line.length > 0)) {
      const line = take(!asker);
      const hearers = asker ? [asker] : [...listeners.line];
      asker = undefined;
      if (line === undefined) return reader.close();
      for (const hearer of hearers) hearer(line);
      if (!fileLines) return readLater();
    }
  }

  function readLater(): void {
    if (!isScheduled && !isClosed) later(read);
    isScheduled = true;
  }

  function ask(text: string, callback: Listener): void {
    if (isClosed) throw new Error("readline was closed");
    write(text);
    // As in Node, a second question before the first is answered is lost.
    asker ??= callback;
    reader.resume();
  }

  function on(event: string, listener: Listener): LineReader {
    listeners[event]?.push(listener);
    readLater();
    return reader;
  }

  function off(event: string, listener: Listener): LineReader {
    listeners[event] &&= listeners[event].filter((each) => each !== listener);
    return reader;
  }

  const reader = {
    input,
    output,
    terminal: false,
    line: "",
    get closed(): boolean {
      return isClosed;
    },
    question(text: string, ...rest: unknown[]): unknown {
      if (hasPromises) return new Promise((answer) => ask(text, answer));
      return ask(text, rest.at(-1) as Listener);
    },
    on,
    addListener: on,
    off,
    removeListener: off,
    once(event: string, listener: Listener): LineReader {
      const first: Listener = (line) => {
        off(event, first);
        listener(line);
      };
      return on(event, first);
    },
    removeAllListeners(event?: string): LineReader {
      const events = event ? [event] : Object.keys(listeners);
      for (const each of events) listeners[each] &&= [];
      return reader;
    },
    pause(): LineReader {
      isPaused = true;
      return reader;
    },
    resume(): LineReader {
      isPaused = false;
      readLater();
      return reader;
    },
    close(): void {
      if (isClosed) return;
      isClosed = true;
      for (const listener of listeners.close) listener();
    },
    getPrompt: (): string => prompt,
    setPrompt(text: string): void {
      prompt = text;
    },
    prompt(): void {
      write(prompt);
      reader.resume();
    },
    [Symbol.asyncIterator]: (): AsyncIterator<string> => ({
      next(): Promise<IteratorResult<string>> {
        const value = isClosed ? undefined : take(true);
        if (value === undefined) reader.close();
        return Promise.resolve({ value, done: value === undefined } as IteratorResult<string>);
      },
    }),
  };
  return only("readline.Interface", reader);
}

export const readlineOf = (world: Input, hasPromises: boolean): Record<string, unknown> => ({
  // Node also takes the two streams by themselves.
  createInterface: (first: Options = {}, output?: object) =>
    createInterface(world, hasPromises, output ? { input: first, output } : first),
});

/** Standard input as a stream of text, a line at a time. */
export function stdinOf(world: Input): Record<string, unknown> {
  const reader = createInterface(world, false, {});
  const subscribe = (how: "on" | "once") => (event: string, listener: Listener) => {
    const listen = Reflect.get(reader, how) as LineReader["on"];
    if (event === "data") listen("line", (line) => listener(`${line}\n`));
    else if (event === "end" || event === "close") listen("close", listener);
    else if (event !== "error") refuse(`The "${event}" event of process.stdin`, 'Use "data".');
  };
  return {
    on: subscribe("on"),
    once: subscribe("once"),
    pause: reader.pause,
    destroy: reader.pause,
    resume: reader.resume,
    setEncoding: () => undefined,
  };
}
