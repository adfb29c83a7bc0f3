// What passes between a student's tests, which run in the sandbox, and the grader.
export type Callable = (this: unknown, ...args: unknown[]) => unknown;

/** A describe if it has children, a hook if it says which, and otherwise a test. */
export interface Declared {
  title?: string;
  children?: Declared[];
  hook?: "beforeAll" | "beforeEach" | "afterEach" | "afterAll";
  body?: () => unknown;
  timeout?: number;
  isFailing?: boolean;
  isFocused?: boolean;
}

/** An expectation that was not met. Without a matcher, Jest's own message is all that can be said. */
export interface Miss {
  error: Error;
  matcher?: string;
  isNot?: boolean;
  actual?: unknown;
  args?: unknown[];
}

export interface Outside {
  explain: (miss: Miss) => void;
  /** Calls one of the members of `jest` that are about time. */
  moveTime: (name: string, args: unknown[]) => unknown;
}

/** Makes a test's call of graded code. `member` is undefined for a function. */
export type Relay = (
  member: string | undefined,
  right: Callable,
  self: unknown,
  args: unknown[],
) => unknown;

/** What the grader asks of the Jest inside. */
export interface Inside {
  connect: (explain: Outside["explain"], moveTime: Outside["moveTime"]) => void;
  /** Gives what the tests get in place of a function or a class. */
  relayed: (target: Callable, methods: string[], relay: Relay) => Callable;
  /** All that the file has declared. Nothing can be added after this. */
  takeDeclared: () => Declared[];
}
