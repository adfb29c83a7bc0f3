import { blackboard } from "./blackboard";
import { brightspace } from "./brightspace";
import { canvas } from "./canvas";
import { gradescope } from "./gradescope";
import { moodle } from "./moodle";

/** Those with the most distinctive file names come first. */
export const ADAPTERS = [gradescope, moodle, brightspace, blackboard, canvas];
