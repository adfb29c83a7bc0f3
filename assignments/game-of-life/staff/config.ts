// Lets an editor resolve the solution's "./config". Grading uses the real one.
export * from "../config";
