// Runs in the sandbox, as the module "@jest/globals" of a student's own tests. The matchers and the
// mocks are Jest's. The grader starts each test, and words each failure.
import { expect as jestExpect } from "expect";
import { bind } from "jest-each";
import { ModuleMocker } from "jest-mock";
import type { Callable, Declared, Inside, Outside, Relay } from "./protocol";

let outside: Outside;
let open: Declared[] | undefined = [];

export const connect: Inside["connect"] = (explain, moveTime) =>
  void (outside = { explain, moveTime });

function focused(all: Declared[]): Declared[] {
  const hasFocus = ({ isFocused, children }: Declared): boolean =>
    isFocused ?? children?.some(hasFocus) ?? false;
  return all
    .filter((each) => each.hook ?? (hasFocus(each) || !all.some(hasFocus)))
    .map((each) => ({ ...each, children: each.children && focused(each.children) }));
}

export function takeDeclared(): Declared[] {
  const all = focused(open ?? []);
  open = undefined;
  return all;
}

function declare(what: string, body: unknown, declared: Declared): void {
  if (!open) throw new Error(`${what} cannot be inside a test. Move it out.`);
  if (typeof body !== "function") throw new TypeError(`${what} needs a function to run.`);
  open.push(declared);
}

/** A body that takes a `done` callback becomes one that gives a promise. */
const promising = (body: Callable): Declared["body"] =>
  body?.length === 0
    ? body
    : () =>
        new Promise((resolve, reject) =>
          body((error: unknown) => (error ? reject(error) : resolve(undefined))),
        );

const titleOf = (title: unknown): string => (typeof title === "function" ? title.name : `${title}`);

type Declaring = (title: unknown, body: Callable, timeout?: number) => void;

function withForms(make: (how: Declared) => Declaring, hasDone: boolean): Declaring {
  const form = (declaring: Declaring): Declaring =>
    Object.assign(declaring, { each: bind(declaring as never, hasDone) });
  const skip = form(() => undefined);
  const only = form(make({ isFocused: true }));
  const failing = form(make({ isFailing: true }));
  return Object.assign(form(make({})), {
    skip,
    todo: skip,
    only,
    failing,
    concurrent: form(make({})),
  });
}

export const test = withForms(
  (how) => (title, body, timeout) =>
    declare("test", body, { ...how, title: titleOf(title), body: promising(body), timeout }),
  true,
);

export const describe = withForms(
  (how) =>
    (title, body): void => {
      const outer = open;
      const children: Declared[] = [];
      declare("describe", body, { ...how, title: titleOf(title), children });
      open = children;
      body();
      open = outer;
    },
  false,
);

export const [it, xit, xtest, xdescribe] = [test, ...Array(3).fill(Reflect.get(test, "skip"))];

export const [beforeAll, beforeEach, afterEach, afterAll] = (
  ["beforeAll", "beforeEach", "afterEach", "afterAll"] as const
).map(
  (hook) => (body: Callable, timeout?: number) =>
    declare(hook, body, { hook, body: promising(body), timeout }),
);

type Matchers = Record<string, Callable>;

const registry = Reflect.get(globalThis, Symbol.for("$$jest-matchers-object")) as {
  matchers: Matchers;
};
const BUILT_IN = { ...registry.matchers };

const hasAsymmetric = (value: unknown, depth = 0): boolean =>
  Object(value) === value &&
  depth < 6 &&
  ("asymmetricMatch" in (value as object) ||
    Object.values(value as object).some((each) => hasAsymmetric(each, depth + 1)));

function match(actual: unknown, modifiers: string[], matcher: string, args: unknown[]): unknown {
  const { matchers } = registry;
  if (!Object.hasOwn(matchers, matcher) || /Snapshot/.test(matcher))
    throw new TypeError(`expect(...) has no matcher named ${matcher}.`);
  const isNot = modifiers.includes("not");
  function explain(error: Error, value: unknown, isWorded: boolean): never {
    // Anything else was thrown by the code under test.
    if (error instanceof Error && ("matcherResult" in error || /^expect\(/.test(error.message))) {
      const isPlain =
        matchers[matcher] === BUILT_IN[matcher] &&
        !/Called|Returned/.test(matcher) &&
        !hasAsymmetric(args);
      const isMismatch = Boolean(Reflect.get(error, "matcherResult"));
      outside.explain(
        isWorded && isPlain && isMismatch
          ? { error, matcher, isNot, actual: value, args }
          : { error },
      );
    }
    throw error;
  }
  // Jest makes six closures for every matcher that it knows, at each expect.
  registry.matchers = { [matcher]: matchers[matcher] };
  const all = modifiers.reduce<object>((each, key) => Reflect.get(each, key), jestExpect(actual));
  registry.matchers = matchers;
  try {
    const result = (all as Matchers)[matcher](...args);
    return result instanceof Promise
      ? result.catch((error) =>
          Promise.resolve(actual).then(
            (value) => explain(error, value, modifiers.includes("resolves")),
            () => explain(error, undefined, false),
          ),
        )
      : result;
  } catch (error) {
    return explain(error as Error, actual, true);
  }
}

const expectation = (actual: unknown, modifiers: string[]): object =>
  new Proxy(
    {},
    {
      get(_, key: string): unknown {
        if (key === "then") return undefined;
        return /^(not|resolves|rejects)$/.test(key)
          ? expectation(actual, [...modifiers, key])
          : (...args: unknown[]) => match(actual, modifiers, key, args);
      },
    },
  );

export const expect = new Proxy(jestExpect, {
  apply: (_, __, [actual]) => expectation(actual, []),
});

afterEach(() => {
  const [unmet] = jestExpect.extractExpectedAssertionsErrors();
  if (unmet) throw new Error(unmet.error.message.split("\n").at(-1));
});

const mocker = new ModuleMocker(globalThis as never);

export const jest = new Proxy(mocker, {
  get(_, name: string): unknown {
    const member: unknown = Reflect.get(mocker, name);
    if (typeof member === "function") return member.bind(mocker);
    return (...args: unknown[]) => outside.moveTime(name, args);
  },
});

Object.assign(globalThis, {
  test,
  it,
  xit,
  xtest,
  describe,
  xdescribe,
  expect,
  jest,
  beforeAll,
  beforeEach,
  afterEach,
  afterAll,
});

/** Set while graded code runs. Only a test's own calls are relayed, so a bug is the same whoever wrote the code. */
let isRelaying = false;

export function relayed(target: Callable, methods: string[], relay: Relay): Callable {
  function call(
    member: string | undefined,
    right: Callable,
    self: unknown,
    args: unknown[],
  ): unknown {
    if (isRelaying) return Reflect.apply(right, self, args);
    const isHeld = member !== "constructor" && Object.hasOwn(target.prototype ?? {}, member!);
    const relaying: unknown = isHeld && target.prototype[member!];
    isRelaying = true;
    // So that a method which calls itself can go as deep as under a check.
    if (isHeld) target.prototype[member!] = right;
    try {
      return relay(member, right, self, args);
    } finally {
      isRelaying = false;
      if (isHeld) target.prototype[member!] = relaying;
    }
  }
  function patch<T extends object>(holder: T): T {
    for (const key of methods) {
      const right: unknown = Object.getOwnPropertyDescriptor(holder, key)?.value;
      if (typeof right === "function")
        Reflect.set(holder, key, function (this: unknown, ...args: unknown[]): unknown {
          return call(key, right as Callable, this, args);
        });
    }
    return holder;
  }
  patch(target.prototype ?? {});
  const proxy: Callable = new Proxy(patch(target), {
    apply: (right, _, args) => call(undefined, right, undefined, args),
    construct: (right, args, newTarget) =>
      isRelaying || newTarget !== proxy
        ? Reflect.construct(right, args, newTarget)
        : patch(call("constructor", right, undefined, args) as object),
  });
  return proxy;
}
