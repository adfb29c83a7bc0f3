/** `src/guest` as one script, which `scripts/bundle.js` writes next to this file. */
export const GUEST_SCRIPT: string;
