// Finds the earlier calls that a failing call depends on. `stack.pop()` means little to a reader
// without the calls that made the stack and filled it.
import type { Call } from "@gridbook/grader/front-end";
import { remoteName } from "@gridbook/sandbox";
import { codeOf, type NameOf } from "./call-code";

/** The calls that made or changed the objects in a call, and what to call each object. */
export interface Story {
  setup: string[];
  nameOf: NameOf;
}

const MAX_LINES = 10;
/** Of a list that a call returns, only so many items can get a variable. */
const MAX_RETURNED = 5;

const madeBy = ({ returned }: Call, isObject: (value: unknown) => boolean): unknown[] =>
  (Array.isArray(returned) ? returned.slice(0, MAX_RETURNED) : [returned]).filter(isObject);

/** The objects that a call depends on (its cast), and the earlier calls that made or changed them. */
export function castOf(
  calls: Call[],
  last: Call,
  isObject: (value: unknown) => boolean,
  argumentsOf = (call: Call): unknown[] => call.args,
): { earlier: Call[]; cast: Set<unknown> } {
  const usedBy = (call: Call): unknown[] =>
    [call.callee.owner ?? call.callee.target, ...argumentsOf(call)].filter(isObject);
  const cast = new Set(usedBy(last));
  const earlier: Call[] = [];
  if (cast.size === 0) return { earlier, cast };
  const before = calls.slice(0, calls.indexOf(last));
  // After `new Jug(pot)`, a use of the jug may change the pot.
  for (const call of before.filter(({ callee }) => callee.form === "new"))
    if (argumentsOf(call).some((value) => cast.has(value)))
      for (const made of madeBy(call, isObject)) cast.add(made);
  for (const call of before.reverse()) {
    const changes = call.callee.form === "read" ? [] : usedBy(call);
    if (![...changes, ...madeBy(call, isObject)].some((value) => cast.has(value))) continue;
    earlier.unshift(call);
    for (const value of usedBy(call)) cast.add(value);
  }
  return { earlier, cast };
}

/** The variables that hold a test's objects, each under a name of its own. */
export class Variables extends Map<unknown, string> {
  constructor(
    private readonly isObject: (value: unknown) => boolean,
    private readonly reserved: string[] = [],
  ) {
    super();
  }

  add(value: unknown, base: string): string {
    const taken = [...this.values(), ...this.reserved];
    let name = base;
    for (let count = 2; taken.includes(name); count++) name = base + count;
    this.set(value, name);
    return name;
  }

  /** "const stack = ", if the call makes one of the cast. It is named for `type`, or else for its class. */
  declare(call: Call, cast: Set<unknown>, type?: string): string {
    const made = madeBy(call, this.isObject).filter((value) => !this.has(value));
    if (!made.some((value) => cast.has(value))) return "";
    const names = made.map((value) => {
      const stem = (type ?? remoteName(value) ?? "")
        .replace(/\W/g, "")
        .replace(/^./, (first) => first.toLowerCase());
      return this.add(value, stem || (typeof value === "function" ? "f" : "result"));
    });
    return `const ${Array.isArray(call.returned) ? `[${names.join(", ")}]` : names} = `;
  }
}

export function storyOf(last: Call): Story {
  const { log } = last;
  const isObject = (value: unknown): boolean =>
    remoteName(value) !== undefined && !log.isGiven(value);
  const { earlier, cast } = castOf(log.historyOf(last), last, isObject);
  const names = new Variables(isObject);
  const nameOf = (value: unknown): string | undefined => names.get(value);
  const setup = earlier.map((call) => {
    const text = codeOf(call, nameOf, false);
    return names.declare(call, cast) + text;
  });
  const extra = setup.length - MAX_LINES;
  if (extra > 1) setup.splice(MAX_LINES / 2, extra, `// ${extra} more calls`);
  return { setup, nameOf };
}
