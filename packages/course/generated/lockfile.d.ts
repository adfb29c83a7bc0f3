/** A handout's pnpm-lock.yaml, made by ../bundle.js. */
declare const lockfile: string;
export default lockfile;
