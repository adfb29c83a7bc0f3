// The methods that a student adds to a built-in class, as in `Array.prototype.last = ...`. The tests
// have built-ins of their own, so each such method is lent to those.
import type { Loan } from "../globals";
import type { TestRun } from "../test-run";

/** Only what the starter or the reference adds is lent, so a student cannot change how values compare. */
export function extensionLoans(testRun: TestRun): Loan[] {
  return (testRun.assignment.extensions ?? []).flatMap((name): Loan[] => {
    const [owner, key] = name.split(".");
    const { prototype } = Reflect.get(globalThis, owner) as { prototype: object };
    if (key in prototype) return [];
    function get(this: unknown): unknown {
      const method = testRun.session.sandbox.use("getExtension", [owner, key]);
      if (typeof method === "function") testRun.log.label(method, key, this);
      return method;
    }
    return [[prototype, key, undefined, get]];
  });
}
