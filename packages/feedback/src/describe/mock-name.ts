// What a failure calls a mock function.
import { type Call, isMock, knownNameOf, mocksIn } from "@gridbook/grader/front-end";

/** Names it by the parameter that it was passed as, with a number if others were passed there too. */
function nameByPlace(mock: unknown, calls: Call[]): string {
  const places = new Map<unknown, string>();
  for (const call of calls)
    for (const [each, name] of call.args.flatMap((arg, at) => mocksIn(arg, call.paramAt(at))))
      if (!places.has(each)) places.set(each, `to ${call.callee.name} as ${name}`);
  const place = places.get(mock);
  const alike = [...places.keys()].filter((each) => places.get(each) === place);
  return alike.length > 1
    ? `The test passed ${alike.length} functions ${place}. Number ${alike.indexOf(mock) + 1}`
    : `The function that the test passed ${place ?? "in"}`;
}

/** Undefined for a value that is no mock. */
export function mockNameOf(value: unknown, calls: Call[]): string | undefined {
  return isMock(value) ? (knownNameOf(value) ?? nameByPlace(value, calls)) : undefined;
}
