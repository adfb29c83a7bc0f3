// A call from the log as a student reads it: as code, with its grids, its tables and its prints.
import { clipped, type Phrase, printable, say } from "@gridbook/common";
import { type Call, type Description, isGrid } from "@gridbook/grader/front-end";
import { type Event, isPending, messageOf } from "@gridbook/sandbox";
import type { Failure, GridView, Printed, TableView } from "../report/report";
import { codeOf } from "./call-code";
import { viewOf } from "./grid";
import { excerptOfPrints, withoutRepeats } from "./printed";
import { storyOf } from "./story";
import { isTable, tableOf } from "./table";

const NEEDLESS_PROMISE =
  "It returned a Promise, so its result was not there when the call ended. Remove async, await and Promise: nothing here has to wait.";

/** As code, without the calls that made its objects. */
export const codeAlone = (call: Call): string => printable(codeOf(call, storyOf(call).nameOf));

/** A failure with all that can be shown of its call. */
export function failureOn(call: Call, words: Phrase, details: Partial<Failure> = {}): Failure {
  const isNeedlessPromise = !call.callee.isAsync && isPending(call.returned);
  if (isNeedlessPromise && details.kind !== "unsettled" && details.kind !== "promise")
    return failureOn(call, NEEDLESS_PROMISE, { kind: "promise" });

  const { typed, isFollowUp } = call.input;
  const { setup, nameOf } = storyOf(call);
  const tables = [...inputTables(call), ...(details.tables ?? [])];
  return {
    kind: "other",
    words: clipped(say`${words}`),
    setup: setup.length > 0 ? setup.map(printable) : undefined,
    call: printable(codeOf(call, nameOf)) + (isFollowUp ? ", called again on the same input" : ""),
    typed: typed.length > 0 ? typed : undefined,
    grids: inputGrids(call, false),
    printed: printedBy(call, details.kind === "output"),
    ...details,
    tables: tables.length > 0 ? tables : undefined,
  };
}

/** The same, where there may be no call to show. */
export function failureIn(
  call: Call | undefined,
  words: Phrase,
  details: Partial<Failure> = {},
): Description {
  if (call) return { call, failure: failureOn(call, words, details) };
  return { call, failure: { kind: "other", words: clipped(say`${words}`), ...details } };
}

const faultFailures = new WeakMap<Call, Failure>();

/** The failure if the call did not come to its end. It is the same object each time. */
export function faultFailureOf(call: Call): Failure | undefined {
  const { fault } = call.outcome;
  if (!fault || !call.hasFailed) return undefined;
  const { words, ...details } = messageOf(fault, call.log.program);
  const failure =
    faultFailures.get(call) ?? failureOn(call, words, { ...details, cause: fault.name });
  faultFailures.set(call, failure);
  return failure;
}

/** The first call's debugging prints through `console`. What is said through the kit is part of a job. */
export function firstLogged(calls: Call[]): Printed | undefined {
  for (const call of calls) {
    const logs = call.outcome.events.filter(([, , isConsole]) => isConsole);
    const text = logs.length > 0 && excerptOfPrints(logs);
    if (text) return { call: codeAlone(call), text };
  }
  return undefined;
}

/** The grids among the arguments. Two numbers after one are taken for a cell of it. */
export function inputGrids(call: Call, isBefore: boolean): GridView[] {
  return call.before.flatMap((arg, index) => {
    if (!isGrid(arg)) return [];
    const [row, col] = call.before.slice(index + 1);
    const isCell = typeof row === "number" && typeof col === "number";
    const focus: GridView["focus"] = isCell ? [row, col] : undefined;
    const label = call.paramAt(index) + (isBefore ? " before" : "");
    return viewOf(label, arg).map((view) => ({ ...view, focus }));
  });
}

function inputTables(call: Call): TableView[] {
  return call.before.flatMap((arg, index) =>
    isTable(arg) && !isGrid(arg) ? [tableOf(`${call.paramAt(index)} before`, arg)] : [],
  );
}

function printedBy({ callee, outcome }: Call, onlyDebugging: boolean): string | undefined {
  const echo = (line: string): string => (callee.prints ? `${line}\n` : "");
  const events = withoutRepeats(outcome.events)
    .filter(([kind]) => kind === "debug" || !onlyDebugging)
    .map(([kind, text]): Event => [kind, kind === "typed" ? echo(text) : text]);
  // A program's last lines lead up to its fault. A function's first ones start its story.
  return excerptOfPrints(events, callee.prints);
}
