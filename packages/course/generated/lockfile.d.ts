/** A handout's pnpm-lock.yaml, made by ../bundle.js. */
declare const lockfile: string;
export default lockfile;
/** The pnpm that it is for, as npx takes it. */
export const PNPM: string;
