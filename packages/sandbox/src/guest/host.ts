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

export function halt(reason: number, value?: number): never {
  tell(reason, value);
  spin();
}
