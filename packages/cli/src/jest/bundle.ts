// Everything that an assignment's suite imports, as one file: Jest pays for each file it loads.
export * from "@gridbook/grader";
export * from "@gridbook/kit";
export * from "./suite";
