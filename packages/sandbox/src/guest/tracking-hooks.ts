// The hooks that a student's linked file calls as it declares each export. They wrap the export in a
// tracker, and put any stand-in in its place.
import { type Export, type Exports, unitsOf } from "@gridbook/source";
import type { Linker, Swap } from "../link/linker";
import { type LoadRequest, Signal } from "../protocol";
import { defineProperty, getPrototypeOf, setPrototypeOf } from "../values/primordials";
import { buildWith, type Class, trackClass } from "./classes";
import { tell } from "./host";
import { enter, track, type TrackedUnit } from "./tracking";

type TrackingHooks = Pick<Linker, "track" | "trackMethod" | "made" | "field">;

/** `reference` has the reference's exports, if any of them is to stand in. */
export function createTrackingHooks(
  request: LoadRequest,
  reference: Exports,
  standInFor: (name: string) => unknown,
): TrackingHooks {
  const { replaced } = request;
  const wantedByName = new Map(request.exports.map((each) => [each.name, each]));
  const functions: Record<string, TrackedUnit> = Object.create(null);
  /** By class, and then by member. */
  const classes: Record<string, Record<string, TrackedUnit>> = Object.create(null);

  const newUnit = (name: string, { prints, isProgram }: Export): TrackedUnit => ({
    index: request.units.indexOf(name),
    name,
    isQuiet: !prints,
    isWatched: name === request.watch,
    isProgram,
  });

  function trackExport(name: string, own: unknown, swap?: Swap): unknown {
    const wanted = wantedByName.get(name);
    if (!wanted) return own;
    const standIn = standInFor(name);
    if (wanted.kind === "function") {
      functions[name] = newUnit(name, wanted);
      return track(functions[name], standIn ?? own, swap, own);
    }
    if (wanted.kind === "class" && typeof own === "function" && own.prototype) {
      trackMembers(wanted, own as Class);
      return own;
    }
    // Uses of a value, or of a class that is missing, cannot be seen. It counts as run at load.
    tell(Signal.enter, request.units.indexOf(unitsOf(wanted)[0].name));
    return (wanted.kind === "value" ? standIn : reference[name]) ?? own;
  }

  function trackMembers(wanted: Export, own: Class): void {
    const units: Record<string, TrackedUnit> = Object.create(null);
    const replacedMembers: string[] = [];
    for (const { name, member = name } of unitsOf(wanted)) {
      units[member] = newUnit(name, wanted);
      if (replaced.includes(name)) replacedMembers.push(member);
    }
    classes[wanted.name] = units;

    // Fields are paired only when some method has a stand-in.
    const fields = request.fields[wanted.name];
    if (!fields) return trackClass(own, units);
    const referenceClass = reference[wanted.name] as Class;
    trackClass(own, units, { reference: referenceClass, replaced: replacedMembers, fields });

    // So that `super` in a stand-in means the student's base class.
    const base = getPrototypeOf(own) as Class;
    if (base.prototype && wantedByName.has((getPrototypeOf(referenceClass) as Class).name)) {
      setPrototypeOf(referenceClass, base);
      setPrototypeOf(referenceClass.prototype, base.prototype);
    }
  }

  /** For the method behind an exported function. See link/backing-method.ts. */
  function trackMethod(name: string, owner: object, key: string, isWrapped: boolean): void {
    const unit = functions[name];
    const standIn = standInFor(name);
    const own: unknown = Reflect.get(owner, key);
    if (!unit || typeof own !== "function") return;
    const properties = owner as Record<string, unknown>;
    const tracker = track({ ...unit }, standIn ?? own, (from, to) => {
      if (properties[key] === from) Reflect.set(owner, key, to);
    });
    const isPlaced = defineProperty(owner, key, { value: tracker, writable: true });
    // A call that passes through both trackers is one call.
    if (isPlaced && isWrapped && !standIn) unit.isWatched = false;
  }

  return {
    track: trackExport,
    trackMethod,
    made(name, args, newTarget, begun): unknown {
      const unit = classes[name]?.constructor as unknown as TrackedUnit | undefined;
      if (!unit) return undefined;
      enter(unit, false);
      if (!replaced.includes(unit.name)) return undefined;
      return buildWith(reference[name] as Class, args, newTarget, begun as never);
    },
    field(name, key, owner, own): unknown {
      const unit = classes[name]?.[key];
      if (!unit) return own;
      return track(unit, own, (from, to) => {
        if (Reflect.get(owner, key) === from) Reflect.set(owner, key, to);
      });
    },
  };
}
