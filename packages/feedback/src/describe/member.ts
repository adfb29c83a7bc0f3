// Why a test did not find the member that it reached for.
import { say, type Location, type Words } from "@gridbook/common";
import type { Call, Description } from "@gridbook/grader/front-end";
import { remoteName } from "@gridbook/sandbox";
import {
  type AnyNode,
  isFunction,
  keyOf,
  locationOf,
  misspelt,
  type Program,
  walk,
} from "@gridbook/source";
import { failureIn } from "./call";

/** `read` is the last thing that the test did. `error` is what came of using its value, if it did so. */
export function memberFailure(
  read: Call,
  program: Program,
  error?: Error,
): Description | undefined {
  const { name, owner, unit } = read.callee;
  const { at, isStatic, isGetter, hiddenBy } = program.definitionOf(unit) ?? {};
  const fail = (words: Words, where?: Location): Description =>
    failureIn(read, words, { cause: where && "member", ...program.pointAt(where) });
  const isOnClass = typeof owner === "function";
  const isGone = read.returned === undefined;
  const isCalled = error?.message.includes(`${name} is not a function`);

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
  const misnamed = misnamedMember(read, program);
  if (misnamed) return misnamed;
  const lack = `${remoteName(owner) || "The object"} has nothing named ${name}.`;
  const namesake = program.files.map(({ bindings }) => bindings.get(name)?.value).find(isFunction);
  if (!namesake) return fail(say`${lack} Names must match the starter's exactly.`);
  const outside = locationOf(namesake);
  return fail(say`${lack} The ${name} on line ${outside} is outside the class.`, outside);
}

/** The test has read a member that is not there, and the object's class has one with nearly that name. */
export function misnamedMember(read: Call, program: Program): Description | undefined {
  const { name, owner } = read.callee;
  const className = remoteName(owner) ?? "";
  const body = program.found.get(className)?.node;
  if (!body) return undefined;
  const members = new Map<string, AnyNode>();
  walk(body, (node) => {
    const target = node.type === "AssignmentExpression" ? node.left : node;
    const isField =
      target !== node &&
      target.type === "MemberExpression" &&
      target.object.type === "ThisExpression";
    const key = (isField || /^(Method|Property)Definition$/.test(node.type)) && keyOf(target);
    if (key && !members.has(key)) members.set(key, target);
  });
  const near = !members.has(name) && misspelt(name, [...members.keys()]);
  const member = near && members.get(near);
  if (!member) return undefined;
  const at = locationOf(member);
  const words = say`${className} has nothing named ${name}. If ${near} on line ${at} is meant, rename it: names must match exactly.`;
  return failureIn(read, words, { cause: "member", ...program.pointAt(at) });
}
