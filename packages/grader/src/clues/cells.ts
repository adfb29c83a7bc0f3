// What wrote a wrong element, or that nothing did.
import { code, listOf, plural, say, type Part, type Words } from "@gridbook/common";
import type { Touch } from "@gridbook/sandbox";
import {
  circumstances,
  coverage,
  type Evidence,
  exitOf,
  type Finding,
  type Findings,
  found,
  lineOf,
} from "./facts";

const indexes = (path: (number | string)[]): string => path.map((key) => `[${key}]`).join("");

function nameOf({ call }: Evidence, { given, key, access }: Touch): Part {
  return code(given ? call.paramAt(given[0]) + indexes([...given.slice(1), key]) : access!.code);
}

const how = ({ via, step }: Touch): Words =>
  say`${via?.name && say` through ${code(via.name)}`}${circumstances(step)}`;

/** A write that made an argument longer, or gave it a key that is no index. */
export function outsideClues(evidence: Evidence): Findings {
  const touch = evidence.trace.touches.find(
    ({ isWrite, isOutside, given }) => isWrite && isOutside && given,
  );
  if (!touch) return undefined;
  const words = say`${lineOf(touch.step)} wrote ${nameOf(evidence, touch)}${how(touch)}. There was no such place before.`;
  return found("cell", words, touch.step);
}

export function cellClues(evidence: Evidence): Findings {
  const { trace, failure, call } = evidence;
  const { name, path } = failure.place ?? {};
  if (!name || !path?.length || trace.isCut) return undefined;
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
  if (last && !isAt(last, path)) {
    const words = say`${lineOf(last.step)} replaced the whole row ${code(name + indexes(path.slice(0, 1)))}${how(last)}.`;
    return found("cell", words, last.step);
  }
  if (last) {
    const lines = [...new Map(own.map(({ step: { site } }) => [site.at.line, site.at])).values()];
    const times =
      own.length > 1 &&
      say` It was written ${own.length} times, on ${lines.length > 1 ? "lines" : "line"} ${listOf(lines)}.`;
    const words = say`${lineOf(last.step)} ${own.length > 1 ? "last " : ""}wrote ${cell}${how(last)}.${times}`;
    return found("cell", words, last.step);
  }
  // A built-in may have filled the result. Only an argument is watched from every side.
  return argument >= 0 && [...trace.given.values()].some(([index]) => index === argument)
    ? unwritten(evidence, argument, writes, cell)
    : undefined;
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
  if (rebound) {
    const words = say`Nothing wrote the caller's ${cell}. Line ${rebound.site.at} makes the name ${code(param)} mean something else, and leaves the caller's array as it was.`;
    return found("cell", words, rebound);
  }

  const others = writes.filter(({ given }) => given?.[0] === argument);
  const copy = others.length === 0 ? writes.at(-1) : undefined;
  if (copy) {
    const words = say`Nothing wrote ${cell}. ${lineOf(copy.step)} wrote ${nameOf(evidence, copy)}${copy.via ? say` through ${code(copy.via.name)}` : ""}, which is in another array than the caller's ${code(name)}.`;
    return found("cell", words, copy.step);
  }

  const path = failure.place!.path;
  const covered = coverage(trace, path);
  const wasReached = trace.steps.findLast((step) => {
    const numbers = step.site.mentions.flatMap((each) => step.values.get(each)?.text ?? []).join();
    const wrote = trace.steps[step.number]?.touches.some(({ isWrite }) => isWrite);
    return step.site.kind === "if" && !wrote && `,${numbers},`.includes(`,${path.join()},`);
  });
  if (wasReached) {
    const words = say`Nothing wrote ${cell}. Line ${wasReached.site.at} tested ${code(wasReached.site.code)}${circumstances(wasReached)}.`;
    return found("cell", words, wasReached);
  }
  if (covered) {
    const words = say`Nothing wrote ${cell}. ${covered.words}`;
    return found("cell", words, covered.suspect.step, covered.suspect.loop.at);
  }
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
  return found("cell", say`Nothing wrote ${cell}. ${rest}`, step);
}

/** For a failure that is about no one element: the last thing that the call stored. */
export function storeClues(evidence: Evidence): Findings {
  const { trace } = evidence;
  if (trace.isCut) return undefined;
  const write = trace.touches.findLast(({ isWrite, given }) => isWrite && given);
  if (write) {
    const words = say`The last write was on line ${write.step.site.at}, to ${nameOf(evidence, write)}${how(write)}.`;
    return found("cell", words, write.step);
  }
  const step = trace.steps.findLast(({ site }) =>
    site.targets.some((target) => target.startsWith("this.")),
  );
  if (!step) return undefined;
  const words = say`The last change to the object was on line ${step.site.at}, ${code(step.site.code)}${circumstances(step)}.`;
  return found("cell", words, step);
}
