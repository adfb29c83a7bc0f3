import { blackboard } from "./blackboard";
import { brightspace } from "./brightspace";
import { canvas } from "./canvas";
import { classroom50 } from "./classroom50";
import { gradescope } from "./gradescope";
import { moodle } from "./moodle";

/** Those with the most distinctive file names come first. */
export const ADAPTERS = [gradescope, classroom50, moodle, brightspace, blackboard, canvas];
