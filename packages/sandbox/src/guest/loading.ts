// Loads the student's file, with the assignment's modules and any stand-ins.
import * as kit from "@gridbook/kit";
import { KIT, type Part } from "@gridbook/source";
import { linkModules, type Modules } from "../link/imports";
import type { Factory, Swap } from "../link/program";
import { Signal, type LoadRequest } from "../protocol";
import { defineProperty } from "../values/primordials";
import { trackClass, type Class } from "./classes";
import { halt, tell } from "./host";
import { getTracer } from "./tracing";
import { track, type Unit } from "./tracking";

export const factories: Record<string, unknown> = Object.create(null);

/** Gives every module by name. The student's is under the empty name. */
export function loadModules(request: LoadRequest, supplied: Record<string, unknown>): Modules {
  const { parts, units, replaced, watch } = request;
  const { modules, use } = linkModules(
    { [KIT]: { ...kit }, ...({ console, process, crypto } as object) },
    Object.fromEntries(request.modules.map((name) => [name, factories[name] as Factory])),
  );
  Object.assign(globalThis, { require: (module: string) => use(module, "*") });

  const classSwaps = new Map<string, Swap>();
  const reference: Record<string, unknown> =
    replaced.length === 0
      ? {}
      : {
          ...(factories.reference as Factory)({
            use,
            at: () => undefined,
            track: (name, own, swap) => (classSwaps.set(name, swap!), own),
          }),
        };

  const unitOf = (name: string, { prints }: Part): Unit => ({
    index: units.indexOf(name),
    name,
    isQuiet: !prints,
    isWatched: name === watch,
  });

  function standInFor(name: string): unknown {
    const given = Object.hasOwn(supplied, name) ? supplied[name] : undefined;
    return (
      (typeof given === "string" ? factories[`standIn:${name}`] : given) ??
      (replaced.includes(name) ? reference[name] : undefined)
    );
  }

  const functions: Record<string, Unit> = Object.create(null);

  function trackMethod(name: string, owner: object, key: string, isWrapped: boolean): void {
    const [unit, standIn, own] = [functions[name], standInFor(name), Reflect.get(owner, key)];
    if (!unit || typeof own !== "function") return;
    const fields = owner as Record<string, unknown>;
    const value = track({ ...unit }, standIn ?? own, (from, to) => {
      if (fields[key] === from) Reflect.set(owner, key, to);
    });
    const isPlaced = defineProperty(owner, key, { value, writable: true });
    // A call that passes through both trackers is one call.
    if (isPlaced && isWrapped && !standIn) unit.isWatched = false;
  }

  function trackPart(name: string, own: unknown, swap?: Swap): unknown {
    const part = parts.find((each) => each.name === name)!;
    const standIn = standInFor(name);
    if (part.kind === "function")
      return track((functions[name] = unitOf(name, part)), standIn ?? own, swap);
    if (part.kind === "value") {
      tell(Signal.enter, units.indexOf(name));
      return standIn ?? own;
    }
    if (typeof own !== "function" || !own.prototype) {
      tell(Signal.enter, units.indexOf(`${name}.constructor`));
      return reference[name] ?? own;
    }
    const methods = ["constructor", ...(part.methods ?? [])];
    trackClass(
      own as Class,
      Object.setPrototypeOf(
        Object.fromEntries(methods.map((key) => [key, unitOf(`${name}.${key}`, part)])),
        null,
      ),
      methods.filter((key) => replaced.includes(`${name}.${key}`)),
      reference[name] as Class,
      request.fields[name],
    );
    return own;
  }

  const exports = (factories.student as Factory)({
    use,
    track: trackPart,
    trackMethod,
    tracer: getTracer,
    at: (statement) => tell(Signal.statement, statement),
    fail: (error) => halt(Signal.syntax, error),
  });
  // A stand-in must make the student's objects, and throw the student's errors.
  for (const [name, swap] of classSwaps) if (exports[name]) swap(reference[name], exports[name]);
  return Object.assign(modules, { "": exports });
}
