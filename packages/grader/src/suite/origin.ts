// Works out where a value that a test looks at came from.
import type { Asked } from "@gridbook/source";
import type { Call, Origin } from "./call";

interface Circumstances {
  /** Those that the test had made when it handed the value over. */
  calls: Call[];
  /** How the test wrote the value, if that is known. */
  asked?: Asked;
  /** The call whose promise the test has just waited for. */
  focus?: Call;
  /** Set if no call of the test's made the value, as with an export. */
  isGiven: boolean;
}

export function originOf(value: unknown, { calls, asked, focus, isGiven }: Circumstances): Origin {
  const last = calls.at(-1);
  const isOfLast = last !== undefined && last.callee.name === asked?.name;
  if (isOfLast && asked?.form === "typeof" && typeof last.returned === value)
    return { call: last, role: "type", name: "result" };
  if (isOfLast && asked?.form !== "typeof" && Object.is(last.returned, value))
    return { call: last, role: "result", name: "result" };

  // A number or a text has no identity. If the test has worked it out, a call that gave the same did so by chance.
  const isObject = Object(value) === value;
  const other: Origin = {
    call: focus ?? last,
    role: "other",
    name: "value",
    calls,
    code: asked?.code,
  };
  if (!isObject && asked && asked.form !== "held") return other;

  if (focus && Object.is(focus.outcome.value, value)) {
    const role = focus.outcome.fault ? "error" : "result";
    return { call: focus, role, name: role };
  }
  for (const call of isObject ? calls.toReversed() : calls.slice(-1)) {
    const index = isObject ? call.args.indexOf(value) : -1;
    if (index >= 0 && !isGiven)
      return { call, role: "argument", name: call.paramAt(index), before: call.before[index] };
    if (Object.is(call.returned, value) || (isObject && call.promise === value))
      return { call, role: "result", name: "result" };
    if (isObject && call.callee.owner === value) break;
  }
  return other;
}
