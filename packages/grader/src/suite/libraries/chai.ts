// Chai decides each assertion. This only notes why one failed, so that it is explained as Jest's are.
import type { Expectation } from "../cause";
import type { TestRun } from "../test-run";

/** The arguments of `assert`: whether it holds, the message, the message after `not`, and two values. */
type Claim = [
  holds: unknown,
  message: unknown,
  negated: unknown,
  expected?: unknown,
  actual?: unknown,
];

interface Chai {
  config: { truncateThreshold: number };
  Assertion: { prototype: { assert: (...claim: Claim) => void } };
  util: {
    flag: (assertion: object, name: string) => unknown;
    getMessage: (assertion: object, claim: Claim) => string;
  };
}

/** By default Chai writes any value over 40 characters as "[ Array(3) ]". */
const MAX_VALUE_LENGTH = 200;

const OPENING = "expected #{this} to ";

/** The assertions that mean the same as one of Jest's matchers. */
const MATCHERS = new Map([
  [`${OPENING}equal #{exp}`, "toBe"],
  [`${OPENING}deeply equal #{exp}`, "toStrictEqual"],
  [`${OPENING}be true`, "toBe"],
  [`${OPENING}be false`, "toBe"],
]);

export function adaptChai(chai: Chai, testRun: TestRun): Chai {
  const { config, Assertion, util } = chai;
  config.truncateThreshold = MAX_VALUE_LENGTH;
  const { assert } = Assertion.prototype;

  /** Undefined if Chai's own message says it better. */
  function expectationOf(assertion: object, claim: Claim): Expectation | undefined {
    const isNot = Boolean(util.flag(assertion, "negate"));
    const actual = util.flag(assertion, "object");
    const template = String(claim[isNot ? 2 : 1]);
    const matcher = MATCHERS.get(template);
    if (matcher) return { matcher, isNot, actual, args: [claim[3]] };
    if (template === `${OPENING}throw an error`)
      return { matcher: "toThrow", isNot, actual, args: [] };
    if (typeof actual === "function" || !template.startsWith(OPENING)) return undefined;

    const rest = template.slice(OPENING.length).replace(/,? but got #\{act\}$/, "");
    const message = util.getMessage(assertion, [claim[0], rest, rest, claim[3], claim[4]]);
    const remark = util.flag(assertion, "message");
    const demand = remark ? message.slice(`${remark}: `.length) : message;
    return { matcher: "chai", isNot, actual, args: [], demand };
  }

  Assertion.prototype.assert = function (this: object, ...claim: Claim): void {
    try {
      testRun.inspecting(() => assert.apply(this, claim));
    } catch (error) {
      if (testRun.fatal || testRun.accountsFor(error)) throw error;
      const known = testRun.inspecting(() => expectationOf(this, claim));
      const actual = util.flag(this, "object");
      const expectation = known ?? { matcher: "chai", isNot: false, actual, args: [] };
      const origin = testRun.log.originOf(typeof actual === "function" ? Symbol() : actual);
      const remark = known && (util.flag(this, "message") as string | undefined);
      const customMessage = known ? undefined : (error as Error).message;
      const cause = { type: "expectation", expectation, origin, customMessage, remark } as const;
      testRun.fail(cause, origin.call, error as Error);
    }
  };
  return chai;
}
