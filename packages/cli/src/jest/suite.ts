// What the test file of a checks.ts imports.
export { defineSuite } from "@gridbook/grader/front-end";
