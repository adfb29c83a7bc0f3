// What student code prints and reads during one call.
import { keyboard, takeLine } from "@gridbook/kit/keyboard";
import { LIMITS } from "../limits";
import { END_OF_DIALOGUE, END_OF_INPUT, Signal, type Event } from "../protocol";
import { stringify, unbound } from "../values/primordials";
import { ending, halt, tell } from "./host";
import { isInQuietFunction } from "./print-owner";
import { activeTracer } from "./tracing";

const slice = unbound<(text: string, from: number, to: number) => string>(
  String.prototype,
  "slice",
);

/** JSON for the start of a string. */
export const quote = (text: string, length: number): string => stringify(slice(text, 0, length));

export const mode = {
  isLoading: false,
  /** Whether a function whose job is not printing is running. */
  isQuiet: false,
  /** Set while what was left for later runs. */
  isResumed: false,
  /** Set while a reader that goes on to the end of the input takes a line, and throughout a script. */
  mayReadToEnd: false,
  /** At a terminal, how many lines are still to be read before anything is recorded. */
  playFrom: undefined as number | undefined,
};

let events = "";
/** Output that has no event yet. Prints that follow one another share one, however the text was cut up. */
let output = "";
let outputLength = 0;
let debugLength = 0;
let dropped = 0;

function record(kind: Event[0], text: string, isConsole = false): void {
  if (mode.playFrom || ending.isHalted) return;
  activeTracer?.text(kind, text);
  endOutput();
  addEvent(kind, text, isConsole);
}

function addEvent(kind: Event[0], text: string, isConsole = false): void {
  events += `${events && ","}["${kind}",${quote(text, LIMITS.outputCharacters + 1)}${isConsole ? ",true" : ""}]`;
}

function endOutput(): void {
  if (output) addEvent("out", output);
  output = "";
}

/** Text comes as a function, because formatting a print that gets dropped would cost steps. */
export function debug(format: () => string, isConsole = false): void {
  const isGraded = mode.playFrom === undefined;
  const room = isGraded ? LIMITS.debugCharacters : LIMITS.outputCharacters;
  if ((isGraded && mode.isLoading) || debugLength > room)
    return ++dropped > LIMITS.debugPrints ? halt(Signal.flood) : undefined;
  const text = format();
  debugLength += text.length || 1;
  record("debug", text, isConsole);
}

export const debugText = (text: string): void => debug(() => text);

export const isDebugging = (): boolean =>
  mode.isLoading || mode.isQuiet || (mode.isResumed && isInQuietFunction());

export function write(text: string): void {
  if (isDebugging()) return debugText(text);
  if (!mode.playFrom && !ending.isHalted) {
    activeTracer?.text("out", text);
    output += text;
  }
  if ((outputLength += text.length || 1) > LIMITS.outputCharacters) halt(Signal.flood);
}

keyboard.readLine = (): string | undefined => {
  const line = tell(Signal.read) ?? halt(Signal.input);
  if (line === END_OF_DIALOGUE) return mode.mayReadToEnd ? undefined : halt(Signal.input);
  outputLength = 0;
  if (mode.playFrom !== undefined) debugLength = dropped = 0;
  if (mode.playFrom) mode.playFrom--;
  record("typed", line);
  return line === END_OF_INPUT ? undefined : `${line}\n`;
};

/** The next line for one of Node's readers. */
export function takeLineFor(isStream = false): string | undefined {
  const before = mode.mayReadToEnd;
  mode.mayReadToEnd = isStream;
  const line = takeLine();
  mode.mayReadToEnd = before;
  return line;
}

/** The `events` and `dropped` of a reply, each after a comma, if there are any. The next call starts afresh. */
export function takeTranscript(): string {
  endOutput();
  const text = events || dropped ? `,"events":[${events}],"dropped":${dropped}` : "";
  events = "";
  ending.isHalted = false;
  outputLength = debugLength = dropped = 0;
  return text;
}
