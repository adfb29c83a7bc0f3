// The real libraries that need a word from Gridbook once they have loaded.
import type { TestRun } from "../test-run";
import { adaptChai } from "./chai";
import { adaptSinon } from "./sinon";
import { adaptTestingLibrary } from "./testing-library";

/** Each gives what the tests are to import. */
export const ADAPTED: Record<string, (exports: never, testRun: TestRun) => object> = {
  chai: adaptChai,
  sinon: adaptSinon,
  "@testing-library/dom": adaptTestingLibrary,
};
