/** A hash of the grader's and the sandbox's sources, which `bundle.js` writes next to this file. */
export const BUILD: string;
