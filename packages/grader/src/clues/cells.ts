// What wrote a wrong element, or that nothing did.
import { code, listOf, plural, say, type Part, type Words } from "@gridbook/common";
import type { Touch } from "@gridbook/sandbox";
import {
  circumstances,
  coverage,
  exitOf,
  found,
  lineOf,
  type Evidence,
  type Finding,
} from "./facts";

const indexes = (path: (number | string)[]): string => path.map((key) => `[${key}]`).join("");

function nameOf({ call }: Evidence, { given, key, access }: Touch): Part {
  return code(given ? call.paramAt(given[0]) + indexes([...given.slice(1), key]) : access!.code);
}

const how = ({ via, step }: Touch): Words =>
  say`${via?.name && say` through ${code(via.name)}`}${circumstances(step)}`;

/** A write that made an argument longer, or gave it a key that is no index. */
export function outsideClues(evidence: Evidence): Finding[] {
  const touch = evidence.trace.touches.find(
    ({ isWrite, isOutside, given }) => isWrite && isOutside && given,
  );
  if (!touch) return [];
  return [
    found(
      "cell",
      touch.step,
    )`${lineOf(touch.step)} wrote ${nameOf(evidence, touch)}${how(touch)}. There was no such place before.`,
  ];
}

export function cellClues(evidence: Evidence): Finding[] {
  const { trace, failure, call } = evidence;
  const { name, path } = failure.place ?? {};
  if (!name || !path?.length || trace.isCut) return [];
  const argument = call.before.findIndex((_, index) => call.paramAt(index) === name);
  const ids = exitOf(trace)?.exit!.value.ids;
  const isAt = ({ given, id, key }: Touch, place: number[]): boolean =>
    key === `${place.at(-1)}` &&
    (argument >= 0
      ? given?.join() === [argument, ...place.slice(0, -1)].join()
      : id === ids?.[place.length > 1 ? place[0] + 1 : 0]);
  const writes = trace.touches.filter(({ isWrite }) => isWrite);
  const own = writes.filter(
    (touch) => isAt(touch, path) || (path.length > 1 && isAt(touch, path.slice(0, 1))),
  );
  const cell = code(name + indexes(path));
  const last = own.at(-1);
  if (last && !isAt(last, path))
    return [
      found(
        "cell",
        last.step,
      )`${lineOf(last.step)} replaced the whole row ${code(name + indexes(path.slice(0, 1)))}${how(last)}.`,
    ];
  if (last) {
    const lines = [...new Map(own.map(({ step: { site } }) => [site.at.line, site.at])).values()];
    const times =
      own.length > 1 &&
      say` It was written ${own.length} times, on ${lines.length > 1 ? "lines" : "line"} ${listOf(lines)}.`;
    return [
      found(
        "cell",
        last.step,
      )`${lineOf(last.step)} ${own.length > 1 ? "last " : ""}wrote ${cell}${how(last)}.${times}`,
    ];
  }
  // A built-in may have filled the result. Only an argument is watched from every side.
  return argument >= 0 && [...trace.given.values()].some(([index]) => index === argument)
    ? [unwritten(evidence, argument, writes, cell) ?? []].flat()
    : [];
}

function unwritten(
  evidence: Evidence,
  argument: number,
  writes: Touch[],
  cell: Part,
): Finding | undefined {
  const { trace, failure, call } = evidence;
  const name = call.paramAt(argument);
  const param = trace.steps[0] && trace.map.routines[trace.steps[0].site.owner].params[argument];
  const rebound = trace.steps.find(({ site, caller }) => !caller && site.targets.includes(param));
  if (rebound)
    return found(
      "cell",
      rebound,
    )`Nothing wrote the caller's ${cell}. Line ${rebound.site.at} makes the name ${code(param)} mean something else, and leaves the caller's array as it was.`;

  const others = writes.filter(({ given }) => given?.[0] === argument);
  const copy = others.length === 0 ? writes.at(-1) : undefined;
  if (copy)
    return found(
      "cell",
      copy.step,
    )`Nothing wrote ${cell}. ${lineOf(copy.step)} wrote ${nameOf(evidence, copy)}${copy.via ? say` through ${code(copy.via.name)}` : ""}, which is in another array than the caller's ${code(name)}.`;

  const path = failure.place!.path;
  const covered = coverage(trace, path);
  const wasReached = trace.steps.findLast((step) => {
    const numbers = step.site.mentions.flatMap((each) => step.values.get(each)?.text ?? []).join();
    const wrote = trace.steps[step.number]?.touches.some(({ isWrite }) => isWrite);
    return step.site.kind === "if" && !wrote && `,${numbers},`.includes(`,${path.join()},`);
  });
  if (wasReached)
    return found(
      "cell",
      wasReached,
    )`Nothing wrote ${cell}. Line ${wasReached.site.at} tested ${code(wasReached.site.code)}${circumstances(wasReached)}.`;
  if (covered)
    return found(
      "cell",
      covered.suspect.step,
      covered.suspect.loop.at,
    )`Nothing wrote ${cell}. ${covered.words}`;
  const step = others.at(-1)?.step ?? trace.steps.at(-1);
  if (!step) return undefined;
  const places = [
    ...new Set(others.map((touch) => indexes([...touch.given!.slice(1), touch.key]))),
  ];
  const written = places.length > 6 ? plural(places.length, "other place") : listOf(places);
  const rest =
    places.length > 0
      ? say`It wrote only ${written}, the last on line ${step.site.at}.`
      : say`The call ended on line ${step.site.at} with no write to ${code(name)} at all.`;
  return found("cell", step)`Nothing wrote ${cell}. ${rest}`;
}

/** For a failure that is about no one element: the last thing that the call stored. */
export function storeClues(evidence: Evidence): Finding[] {
  const { trace } = evidence;
  if (trace.isCut) return [];
  const write = trace.touches.findLast(({ isWrite, given }) => isWrite && given);
  if (write)
    return [
      found(
        "cell",
        write.step,
      )`The last write was on line ${write.step.site.at}, to ${nameOf(evidence, write)}${how(write)}.`,
    ];
  const step = trace.steps.findLast(({ site }) =>
    site.targets.some((target) => target.startsWith("this.")),
  );
  return step
    ? [
        found(
          "cell",
          step,
        )`The last change to the object was on line ${step.site.at}, ${code(step.site.code)}${circumstances(step)}.`,
      ]
    : [];
}
