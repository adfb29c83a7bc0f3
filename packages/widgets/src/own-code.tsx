// How a demo reaches the functions in the page's notebook.
import type { Called } from "@gridbook/feedback";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

export interface OwnResult extends Omit<Called, "ran"> {
  /** For a result that the demo finds wrong: a sentence on which function to look at. */
  blame: () => Promise<string>;
}

type Caller = (name: string, args: unknown[]) => Promise<OwnResult>;

let caller: Caller;

export function connectOwnCode(call: Caller): void {
  caller = call;
}

/**
 * Calls one of the student's functions in the sandbox, on copies of the arguments. A class takes its
 * constructor's arguments as a list, and then a list for each use: `callOwn("Stack", [], ["push", 1], ["size"])`.
 */
export function callOwn(name: string, ...args: unknown[]): Promise<OwnResult> {
  return caller(name, args);
}

const EDIT = "gridbook:edit";

export function announceEdit(): void {
  dispatchEvent(new Event(EDIT));
}

/** What a demo has said of the student's code may stop being true with any edit. */
export function useCodeEdits(onEdit: () => void): void {
  useLayoutEffect(() => {
    addEventListener(EDIT, onEdit);
    return () => removeEventListener(EDIT, onEdit);
  });
}

/** The first cell, in reading order, where two grids of one size differ. */
export function firstDeparture(
  yours: boolean[][],
  right: boolean[][],
): [row: number, col: number] | undefined {
  const at = yours.flat().findIndex((cell, index) => cell !== right.flat()[index]);
  return at < 0 ? undefined : [Math.floor(at / right[0].length), at % right[0].length];
}

export function OwnCodeSwitch(props: {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        autocomplete="off"
        checked={props.isOn}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      Run on my code
    </label>
  );
}
