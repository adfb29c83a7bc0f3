// Where a result came from, and what played no part in it.
import { clip, code, isSameLine, plural, say } from "@gridbook/common";
import type { Site } from "@gridbook/sandbox";
import { isGrid, viewOf } from "../explain/grid";
import { cellsOf } from "../extras/cases";
import type { Failure } from "../report";
import { describeMiss } from "./errors";
import {
  circumstances,
  coverage,
  describeStore,
  type Evidence,
  exitOf,
  type Findings,
  found,
  lastStore,
  surroundings,
} from "./facts";

export function returnClues({ trace }: Evidence): Findings {
  const step = exitOf(trace);
  if (!step) return undefined;
  const { site, value } = step.exit!;
  const inner = trace.steps.findLast(
    ({ exit, caller }) =>
      exit?.site.kind === "return" &&
      exit.site.code &&
      /\.forEach\(/.test(caller?.site.code ?? "") &&
      caller!.site.code.includes("return"),
  );
  const aside =
    inner &&
    say` The return on line ${inner.site.at} left only the small function that forEach calls.`;
  if (site.kind === "end") {
    const words = say`It came to its end on line ${site.at} without reaching a return.${aside || say` The last line that ran was ${step.site.at}${circumstances(step)}.`}`;
    return found("result", words, inner ?? step);
  }
  if (inner) {
    const words = say`Line ${site.at} returned ${clip(value.text ?? "", 40)}.${aside}`;
    return found("result", words, inner);
  }
  const miss = value.text === "undefined" ? step.misses.at(-1) : undefined;
  if (miss) {
    const words = say`Line ${site.at} returned undefined, because ${describeMiss(miss)}.`;
    return found("result", words, step);
  }
  const isNamed = site.mentions.includes(site.code);
  const source = isNamed ? lastStore(step, site.code) : undefined;
  const guard =
    site.mentions.length === 0 && step.previous?.site === trace.map.sites[site.parent!]
      ? step.previous
      : undefined;
  const returned = say`Line ${site.at} returned ${value.rows ? "this board" : clip(value.text ?? "", 40)}`;
  if (source)
    return [found("result", say`${returned}. ${describeStore(source, site.code)}`, source)];
  if (guard?.site.kind === "if") {
    const words = say`${returned}, because ${code(guard.site.code)} was ${String(!site.isElse)}${circumstances(guard, " when", guard.site.code)}.`;
    return found("result", words, step, guard.site.at);
  }
  const from =
    site.code &&
    site.code !== value.text &&
    site.code.length <= 50 &&
    say` from ${code(site.code)}`;
  return found("result", say`${returned}${from}${isNamed ? "" : circumstances(step)}.`, step);
}

/** The live cells of a board that nothing read, since one of them may be what was missed. */
export function unreadClues({ trace, call, failure }: Evidence): Findings {
  if (trace.isCut || trace.last) return undefined;
  return call.before.flatMap((grid, argument) => {
    const name = call.paramAt(argument);
    const own = trace.touches.filter(({ given }) => given?.[0] === argument && given.length === 2);
    const isWatched = [...trace.given.values()].some(([index]) => index === argument);
    if (
      !isGrid(grid) ||
      !isWatched ||
      name === failure.place?.name ||
      own.some(({ isWrite }) => isWrite)
    )
      return [];
    const read = new Set(own.map(({ given, key }) => `${given![1]},${key}`));
    const unread = cellsOf(grid).filter((cell) => !read.has(cell.join()));
    const [view] = call.inputGrids(false).filter(({ label }) => label === name);
    const distance = ([row, col]: number[]): number =>
      view.focus ? Math.hypot(row - view.focus[0], col - view.focus[1]) : 1;
    const [first] = unread.filter(
      ([row, col]) => grid[row][col] && distance([row, col]) > 0 && distance([row, col]) < 2,
    );
    const covered = first && coverage(trace, first);
    const early = trace.steps.findLast(
      ({ exit, caller, site }) =>
        exit && !caller && surroundings(trace, site).some(({ kind }) => kind === "loop"),
    );
    const step = early ?? covered?.suspect.step ?? trace.steps.at(-1);
    if (!first || !step) return [];
    const more = unread.length > 1 ? `, nor at ${plural(unread.length - 1, "other cell")}` : "";
    const why = early
      ? say` Line ${early.site.at} returned from inside a loop.`
      : covered
        ? say` ${covered.words}`
        : "";
    const words = say`It never looked at ${code(`${name}[${first[0]}][${first[1]}]`)}, which is true${more}.${why}`;
    const at = early ? undefined : covered?.suspect.loop.at;
    return {
      ...found("unread", words, step, at),
      grid: { ...viewOf(name, grid)[0], marks: unread },
    };
  });
}

/** In any one call many lines do not run. These are the ones that might have put it right. */
function matters({ kind, code, targets }: Site, { transcript, kind: failure }: Failure): boolean {
  if (failure !== "output")
    return kind === "return" ? code !== "" : targets.length > 0 || /^[\w.]+\(.+\)$/.test(code);
  const words = transcript?.expected?.text.match(/[a-z][a-z ]{5,11}/i)?.[0];
  return words
    ? code.toLowerCase().includes(words.toLowerCase())
    : !transcript?.yours && code.includes("(");
}

/** The first line of the function that never ran, and the test that kept it from running. */
export function unrunClues({ trace, failure }: Evidence): Findings {
  const [first] = trace.steps;
  if (!first || trace.isCut || (trace.last && failure.kind !== "output")) return undefined;
  const ran = new Set(trace.steps.map(({ site }) => site));
  const site = trace.map.sites.find(
    (each) =>
      each.owner === first.site.owner &&
      !ran.has(each) &&
      each.kind !== "loop" &&
      matters(each, failure),
  );
  if (!site) return undefined;
  const gate = trace.map.sites[site.parent!];
  const what = [...ran].some(({ at }) => isSameLine(at, site.at))
    ? say`${code(site.kind === "return" ? `return ${site.code}`.trim() : site.code)} on line ${site.at}`
    : say`Line ${site.at}`;
  const tests = trace.steps.filter(
    (step) => isSameLine(step.site.at, gate?.at) && (step.site === gate || gate.kind === "loop"),
  );
  const isFirst =
    gate &&
    !trace.map.sites.some(
      (each) => each.parent === site.parent && each.isElse === site.isElse && ran.has(each),
    );
  const last = tests.at(-1);
  if (!isFirst || !last)
    return found("unrun", say`${what} never ran in this call.`, trace.steps.at(-1)!, site.at);
  const verdict =
    gate.kind === "loop"
      ? say`the loop on line ${gate.at} made no turn`
      : say`${code(gate.code)} was ${String(Boolean(site.isElse))}${tests.length > 1 ? ` all ${tests.length} times` : circumstances(last, " when", gate.code)}`;
  return found("unrun", say`${what} never ran in this call: ${verdict}.`, last, gate.at);
}
