/** `src/guest` as one script, which this package's `bundle.js` writes next to this file. */
export const GUEST_SCRIPT: string;
