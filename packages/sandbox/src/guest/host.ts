// The one way out of the sandbox.
import { Signal } from "../protocol";

/** Supplied by the script that wraps this bundle. */
declare const signal: (signal: number, value?: number | string) => string | undefined;

export const tell = (kind: number, value?: number | string): string | undefined =>
  signal(kind, value);

/** Gives nothing if the call must end. */
export const callHost = (message: string): string | undefined => signal(Signal.call, message);

/** Ends the call in a way that no `catch` can undo: the host interrupts the loop. */
export function spin(): never {
  for (;;);
}

/** An async function turns the interrupt into a rejection, so a little more of student code may run. */
export const ending = { isHalted: false };

export function halt(reason: number, value?: number): never {
  ending.isHalted = true;
  tell(reason, value);
  spin();
}
