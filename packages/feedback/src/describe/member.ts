// Why a test did not find the member that it reached for.
import { say, type Location, type Words } from "@gridbook/common";
import type { Call, Description } from "@gridbook/grader/front-end";
import { remoteName } from "@gridbook/sandbox";
import { locationOf, type Program } from "@gridbook/source";
import { failureIn } from "./call";

/** `read` is the last thing that the test did before its `error`. */
export function memberFailure(read: Call, error: Error, program: Program): Description | undefined {
  const { name, owner, unit } = read.callee;
  const { at, isStatic, isGetter, hiddenBy } = program.definitionOf(unit) ?? {};
  const fail = (words: Words, where?: Location): Description =>
    failureIn(read, words, program.pointAt(where));
  const isOnClass = typeof owner === "function";
  const isGone = read.returned === undefined;
  const isCalled = error.message.includes(`${name} is not a function`);

  if (at && isGone && isStatic && !isOnClass)
    return fail(
      say`${name} is static, so it belongs to the class, and its objects do not have it. Remove the word static from line ${at}.`,
      at,
    );
  if (at && isGone && !isStatic && isOnClass)
    return fail(
      say`${name} is used on the class itself, so it has to be static. Put that word before its name on line ${at}.`,
      at,
    );
  if (isCalled && isGetter)
    return fail(
      say`${name} is called as a method, but line ${at} makes it a getter. Remove the word get.`,
      at,
    );
  if (isCalled && hiddenBy) {
    const field = locationOf(hiddenBy[0]);
    return fail(
      say`The field ${name} on line ${field} hides the method ${name}, so that cannot be called. Give the field another name.`,
      field,
    );
  }
  if (!isGone || at) return undefined;
  return fail(
    say`${remoteName(owner) || "The object"} has nothing named ${name}. Names must match the starter's exactly.`,
  );
}
