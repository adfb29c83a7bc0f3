// Loads the student's files, with the assignment's modules and any stand-ins.
import { builtInModules, unitsOf, type Export, type Exports } from "@gridbook/source";
import { linkModules, type Factory, type ModuleTable, type Swap } from "../link/linker";
import { REFERENCE, Signal, STAND_IN, STUDENT, type LoadRequest } from "../protocol";
import { defineProperty, getPrototypeOf, setPrototypeOf } from "../values/primordials";
import { buildWith, type Class, trackClass } from "./classes";
import { halt, tell } from "./host";
import { nodeModule } from "./node/modules";
import { noteSpans } from "./print-owner";
import { probe } from "./probe";
import { mode } from "./terminal";
import { getTracer } from "./tracing";
import { enter, track, type TrackedUnit } from "./tracking";

export const factories: Record<string, unknown> = Object.create(null);

/** The wanted exports that the latest load did not find in their CommonJS files. */
export const absent: string[] = [];

/** Gives every module by name. Importers get the `mocks` in their place. */
export function loadModules(
  request: LoadRequest,
  supplied: Exports,
  mocks: ModuleTable,
): ModuleTable {
  const { exports, units, replaced, watch, modules: names } = request;
  const among = (lead: string) => (name: string) => factories[lead + name] as Factory;
  const around = { mocks, nodeModule };
  const given = linkModules(builtInModules(), names[0], among(""), around);

  absent.length = 0;
  mode.mayReadToEnd = exports.some(({ isScript, isProgram }) => isScript && isProgram);

  const swaps = new Map<string, Swap>();
  const reference: Exports = {};
  if (replaced.length > 0) {
    const lent = linkModules(given, names[1], among(REFERENCE), {
      ...around,
      track: (name, own, swap) => (swaps.set(name, swap!), own),
    });
    for (const name of names[1]) Object.assign(reference, lent[name]);
  }

  const wantedByName = new Map(exports.map((each) => [each.name, each]));
  const indexes = new Map(units.map((name, index) => [name, index]));
  const trackingOf = (name: string, { prints, isProgram }: Export): TrackedUnit => ({
    index: indexes.get(name)!,
    name,
    isQuiet: !prints,
    isWatched: name === watch,
    isProgram,
  });

  function standInFor(name: string): unknown {
    const standIn = Object.hasOwn(supplied, name) ? supplied[name] : undefined;
    return (
      (typeof standIn === "string" ? factories[STAND_IN + name] : standIn) ??
      (replaced.includes(name) ? reference[name] : undefined)
    );
  }

  const functions: Record<string, TrackedUnit> = Object.create(null);
  const classes: Record<string, Record<string, TrackedUnit>> = Object.create(null);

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

  function trackExport(name: string, own: unknown, swap?: Swap): unknown {
    const wanted = wantedByName.get(name)!;
    const standIn = standInFor(name);
    if (wanted.kind === "function")
      return track((functions[name] = trackingOf(name, wanted)), standIn ?? own, swap);
    const members = unitsOf(wanted);
    if (wanted.kind === "value" || typeof own !== "function" || !own.prototype) {
      tell(Signal.enter, indexes.get(members[0].name));
      return (wanted.kind === "value" ? standIn : reference[name]) ?? own;
    }
    const tracked = Object.fromEntries(
      members.map((unit) => [unit.member, trackingOf(unit.name, wanted)]),
    );
    const lent = members
      .filter((unit) => replaced.includes(unit.name))
      .map(({ member }) => member!);
    const [lender, fields] = [reference[name] as Class, request.fields[name]];
    trackClass(
      own as Class,
      (classes[name] = Object.setPrototypeOf(tracked, null)),
      fields && { reference: lender, replaced: lent, fields },
    );
    // So that `super` in a stand-in means the student's class.
    const base = getPrototypeOf(own) as Class;
    if (fields && base.prototype && wantedByName.has((getPrototypeOf(lender) as Class).name)) {
      setPrototypeOf(lender, base);
      setPrototypeOf(lender.prototype, base.prototype);
    }
    return own;
  }

  const modules = linkModules(given, names[2], among(STUDENT), {
    ...around,
    track: trackExport,
    trackMethod,
    made(name, args, newTarget, begun): unknown {
      const unit = classes[name]?.constructor as unknown as TrackedUnit | undefined;
      if (unit) enter(unit, false);
      return (
        unit &&
        replaced.includes(unit.name) &&
        buildWith(reference[name] as Class, args, newTarget, begun as never)
      );
    },
    field(name, key, owner, own): unknown {
      const unit = classes[name]?.[key];
      const swap: Swap = (from, to) =>
        Reflect.get(owner, key) === from && Reflect.set(owner, key, to);
      return unit ? track(unit, own, swap) : own;
    },
    noteSpans,
    noteAbsent: (name) => absent.push(name),
    runAsMain: (file) => process.argv.splice(0, 2, "/usr/bin/node", file),
    tracer: getTracer,
    change: request.change,
    probe,
    at: (statement) => tell(Signal.statement, statement),
    fail: (error) => halt(Signal.syntax, error),
  });
  // A stand-in must make the student's objects, throw the student's errors, and call back the student's functions.
  for (const [name, swap] of swaps) {
    const own = names[2].map((module) => modules[module]![name]).find(Boolean);
    if (own) swap(reference[name], own);
  }
  return modules;
}
