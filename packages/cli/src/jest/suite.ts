// What the test file of a released checks.ts imports.
export { defineSuite } from "@gridbook/grader/front-end";
