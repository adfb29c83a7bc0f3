/** The marking page, made by ../bundle.js. */
export const SCRIPT: string;
export const STYLE: string;
