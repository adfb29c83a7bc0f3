// Reads a file with no parser, and so is small enough for a page's own thread.
export { decodeSource } from "./decode";
export { blockOn, declaredOn } from "./headers";
export { layoutOf, type Line } from "./layout";
export { LIMITS } from "../limits";
