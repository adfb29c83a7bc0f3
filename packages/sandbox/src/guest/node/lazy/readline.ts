// `node:readline`, on the lines that are typed or on those of a data file.

export interface Input {
  Promise: PromiseConstructor;
  /** Calls back once all that can run now has. */
  later: (callback: () => void) => unknown;
  /** Undefined when the input is over. */
  takeLine: () => string | undefined;
  write: (text: string) => unknown;
}

interface Options {
  input?: object;
  output?: object;
  prompt?: string;
}

type Listener = (line?: string) => void;

export function readlineOf(world: Input, hasPromises: boolean): Record<string, unknown> {
  const { Promise, later } = world;

  function createInterface({ input = {}, output, prompt = "> " }: Options = {}): object {
    const lines = Object.hasOwn(input, "lines") ? [...Reflect.get(input, "lines")] : undefined;
    if (lines?.at(-1) === "") lines.pop();
    const take = (): string | undefined => (lines ? lines.shift() : world.takeLine());
    const write = (text: string): unknown => output && world.write(String(text));
    const listeners: Record<string, Listener[]> = { line: [], close: [] };
    let [asker, isClosed, isDue] = [undefined as Listener | undefined, false, false];

    /** A line is read only when something wants one, since a read with no input left ends the run. */
    function read(): void {
      isDue = false;
      while (!isClosed && (asker || listeners.line.length > 0)) {
        const [line, hearers] = [take(), asker ? [asker] : [...listeners.line]];
        asker = undefined;
        if (line === undefined) return reader.close();
        for (const hearer of hearers) hearer(line);
        if (!lines) return readLater();
      }
    }

    function readLater(): void {
      if (!isDue && !isClosed) later(read);
      isDue = true;
    }

    function ask(text: string, callback: Listener): void {
      if (isClosed) throw new Error("readline was closed");
      write(text);
      // As in Node, a second question before the first is answered is lost.
      asker ??= callback;
      readLater();
    }

    const reader = {
      question: (text: string, callback: Listener): unknown =>
        hasPromises ? new Promise((answer) => ask(text, answer)) : ask(text, callback),
      on(event: string, listener: Listener): object {
        listeners[event]?.push(listener);
        readLater();
        return reader;
      },
      off(event: string, listener: Listener): object {
        listeners[event] &&= listeners[event].filter((each) => each !== listener);
        return reader;
      },
      once(event: string, listener: Listener): object {
        const first: Listener = (line) => (reader.off(event, first), listener(line));
        return reader.on(event, first);
      },
      close(): void {
        if (!isClosed && (isClosed = true)) for (const listener of listeners.close) listener();
      },
      setPrompt: (text: string): void => void (prompt = text),
      prompt: (): void => void write(prompt),
      [Symbol.asyncIterator]: (): AsyncIterator<string> => ({
        next(): Promise<IteratorResult<string>> {
          const value = isClosed ? undefined : take();
          if (value === undefined) reader.close();
          return Promise.resolve({ value, done: value === undefined } as IteratorResult<string>);
        },
      }),
    };
    return reader;
  }

  return { createInterface };
}
