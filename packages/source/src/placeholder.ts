/** The message of the error that each function of a starter file throws. */
export const PLACEHOLDER = "Not written yet";
