/** src/own/inside.ts with Jest's libraries, as a linked module for the sandbox. */
export const INSIDE: string;
