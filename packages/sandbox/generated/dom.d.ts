/** `src/dom` and jsdom as one script, which this package's `bundle.js` writes next to this file. */
export const DOM_SCRIPT: string;
