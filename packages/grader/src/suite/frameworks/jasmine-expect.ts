// Jasmine's `expect`, over its own matchers. A failed one does not end its spec, which goes on.
import { VirtualPromise } from "@gridbook/sandbox";
import { type Cause, errorFor, type Expectation } from "../cause";
import type { TestRun } from "../test-run";

interface Result {
  pass: boolean;
  message?: string | (() => string);
}

type Compare = (actual: unknown, ...args: unknown[]) => Result;
type MatcherFactory = (util: object) => { compare: Compare; negativeCompare?: Compare };
type Construct = new (...args: unknown[]) => Record<string, (...args: unknown[]) => unknown>;

/** What is used of jasmine-core's namespace. */
export interface JasmineCore {
  matchers: Record<string, MatcherFactory>;
  asyncMatchers: Record<string, MatcherFactory>;
  MatchersUtil: Construct;
  SpyFactory: Construct;
  SpyRegistry: Construct;
  makePrettyPrinter: () => (value: unknown) => string;
}

interface Asked extends Expectation {
  /** From `withContext`. */
  remark?: string;
}

/** Jasmine's own messages are the better ones for spies, for errors and for `jasmine.any`. */
const OWN_WORDS = /^toHave(Been|Spy)|^toThrow(Error|Matching)$/;

export class JasmineExpect {
  readonly customMatchers: Record<string, MatcherFactory> = {};
  readonly testers: unknown[] = [];
  private readonly print: (value: unknown) => string;

  constructor(
    private readonly testRun: TestRun,
    private readonly core: JasmineCore,
  ) {
    this.print = core.makePrettyPrinter();
  }

  util(): object {
    return new this.core.MatchersUtil({ customTesters: this.testers, pp: this.print });
  }

  expect(actual: unknown): object {
    return this.chain({ actual, isNot: false }, { ...this.core.matchers }, (asked, factory) => {
      // The function that toThrow calls is the test's own doing.
      const isCalling = asked.matcher.startsWith("toThrow");
      const result = this.testRun.inspecting(() => this.compare(asked, factory), !isCalling);
      this.judge(asked, result);
    });
  }

  expectAsync(actual: unknown): object {
    return this.chain({ actual, isNot: false }, this.core.asyncMatchers, (asked, factory) =>
      VirtualPromise.resolve(this.compare(asked, factory)).then((result) =>
        this.judge({ ...asked, actual }, result as Result, true),
      ),
    );
  }

  fail(reason?: unknown): void {
    const words = reason === undefined ? "Failed." : `Failed: ${Object(reason).message ?? reason}`;
    this.note({ type: "notice", words });
  }

  private chain(
    start: Pick<Asked, "actual" | "isNot" | "remark">,
    builtIn: Record<string, MatcherFactory>,
    run: (asked: Asked, factory: MatcherFactory) => unknown,
  ): object {
    const get = (_: object, key: PropertyKey): unknown => {
      if (key === "not") return this.chain({ ...start, isNot: !start.isNot }, builtIn, run);
      if (key === "withContext")
        return (remark: string) => this.chain({ ...start, remark }, builtIn, run);
      const matcher = String(key);
      const factory = this.customMatchers[matcher] ?? builtIn[matcher];
      return (
        factory && ((...args: unknown[]): unknown => run({ ...start, matcher, args }, factory))
      );
    };
    return new Proxy({}, { get });
  }

  /** For an async matcher, it gives a promise of the result. */
  private compare({ actual, args, isNot }: Asked, factory: MatcherFactory): Result {
    const { compare, negativeCompare } = factory(this.util());
    if (!isNot) return compare(actual, ...args);
    if (negativeCompare) return negativeCompare(actual, ...args);
    const negate = (result: Result): Result => ({ ...result, pass: !result.pass });
    const result = compare(actual, ...args);
    return result instanceof VirtualPromise ? (result.then(negate) as never) : negate(result);
  }

  private judge(asked: Asked, { pass, message }: Result, isAsync = false): void {
    if (pass) return this.note();
    const { matcher, actual, args, remark } = asked;
    const customMessage = this.testRun.inspecting(() => {
      const hasOwnWords =
        isAsync ||
        OWN_WORDS.test(matcher) ||
        matcher in this.customMatchers ||
        this.print(args).includes("<jasmine.");
      if (!hasOwnWords) return undefined;
      return typeof message === "function" ? message() : message;
    });
    const origin = this.testRun.log.originOf(matcher.startsWith("toThrow") ? Symbol() : actual);
    // Jasmine's toEqual minds classes and undefined members, as Jest's toStrictEqual does.
    const expectation = { ...asked, matcher: matcher === "toEqual" ? "toStrictEqual" : matcher };
    this.note({ type: "expectation", expectation, origin, customMessage, remark });
  }

  /** With no cause, the expectation was met. */
  private note(cause?: Cause): void {
    const { testRun } = this;
    const lastCall = (): (typeof testRun.log.calls)[number] | undefined => testRun.log.calls.at(-1);
    const call = cause?.type === "expectation" ? cause.origin.call : lastCall();
    if (testRun.cases) {
      testRun.cases.judge(() => cause && testRun.fail(cause, call), lastCall);
    } else if (cause) {
      testRun.noted ??= testRun.describe(cause, call);
      // Only a spec can go on. Anywhere else, the failure must end what is running.
      if (!testRun.tree.running) throw errorFor(testRun.noted);
    }
  }
}
