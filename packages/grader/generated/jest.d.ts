// Jest's own libraries, which `bundle.js` writes next to this file in a form that browsers can run.
export { equals, iterableEquality } from "@jest/expect-utils";
export { expect } from "expect";
export { bind as bindEach } from "jest-each";
export { ModuleMocker } from "jest-mock";
export { format } from "pretty-format";
export { withGlobal } from "@sinonjs/fake-timers";
