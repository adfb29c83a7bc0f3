// Turns a trace with values in it into the steps that a player shows.
import { printable } from "@gridbook/common";
import type { Step, Trace, Value } from "@gridbook/sandbox";
import type { ReplayStep, Touch, Variable } from "../replay";
import type { CellView } from "../report";

const CELLS: Record<string, CellView> = { "@": "on", ".": "off", "?": "other" };

function variablesOf(step: Step, after: Map<string, Value>): Variable[] {
  const gist = (value?: Value): string => `${value?.text} ${value?.rows}`;
  return [...after].map(([name, value]) => {
    const width = Math.max(...(value.rows ?? []).map((row) => row.length));
    return {
      name,
      text: printable(value.text ?? ""),
      isChanged: gist(step.values.get(name)) !== gist(value),
      cells: value.rows?.map((row) =>
        Array.from({ length: width }, (_, at) => CELLS[row[at]] ?? "none"),
      ),
    };
  });
}

function touchesOf(step: Step, values: [string, Value][]): Touch[] {
  const touches = step.touches.flatMap(({ id, key, isWrite, isOutside }) => {
    // A row is shown as part of its board, if the board has a name here.
    const [name, { ids } = {}] =
      values.findLast(([, { ids }]) => ids?.includes(id, 1)) ??
      values.findLast(([, { ids }]) => ids?.[0] === id) ??
      [];
    if (!name || !ids) return [];
    const index = Number.isNaN(Number(key)) ? printable(key) : Number(key);
    // Reading a row is only the way to its cell.
    if (ids[0] === id && ids.length > 1 && !isWrite && !isOutside) return [];
    return [
      { name, path: ids[0] === id ? [index] : [ids.indexOf(id) - 1, index], isWrite, isOutside },
    ];
  });
  return [...new Map(touches.map((touch) => [JSON.stringify(touch), touch])).values()];
}

export function framesOf(trace: Trace, windows: [number, number][]): ReplayStep[] {
  const next = new Map(
    trace.steps.flatMap((step) => (step.previous ? [[step.previous, step]] : [])),
  );
  return trace.steps
    .filter(({ number }) => windows.some(([from, to]) => number >= from && number <= to))
    .map((step) => {
      const later = next.get(step)?.values ?? step.exit?.values;
      const isInside = trace.steps[step.number]?.caller === step;
      // A line that calls a function is shown before that has done anything.
      const after = later?.size && !isInside ? later : step.values;
      const calls: string[] = [];
      for (let at: Step | undefined = step; at; at = at.caller)
        calls.unshift(trace.map.routines[at.site.owner].name || "(a callback)");
      const said = (isTyped: boolean): string | undefined => {
        const texts = step.texts
          .filter(([kind]) => (kind === "typed") === isTyped)
          .map(([, text]) => text);
        return texts.length > 0 ? printable(texts.join(isTyped ? "\n" : "")) : undefined;
      };
      const returned = step.exit?.site.kind === "return" ? step.exit.value.text : undefined;
      return {
        number: step.number,
        at: step.site.at,
        calls,
        variables: variablesOf(step, after),
        touches: touchesOf(step, [...step.values, ...after]),
        printed: said(false),
        typed: said(true),
        returned: returned && printable(returned),
      };
    });
}
