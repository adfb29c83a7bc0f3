import { createEngine } from "@gridbook/sandbox/node";

/** A process grades one file at a time. */
export const engine = createEngine();
