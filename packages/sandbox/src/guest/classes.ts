// Tracks a class's methods, and lets the reference's methods work on the student's objects.
import { LENT } from "../protocol";
import {
  apply,
  construct,
  defineProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  newMap,
  ownKeys,
} from "../values/primordials";
import { track, type GuestFunction, type TrackedUnit } from "./tracking";

export type Class = new (...args: unknown[]) => Instance;
type Instance = Record<string, unknown>;

const builders = newMap<unknown, GuestFunction>();

/** `new`, as a test does it. */
export function build(target: Class, args: unknown[], newTarget: Class): unknown {
  const builder = target === newTarget && builders.get(target);
  return builder ? apply(builder, undefined, args) : construct(target, args, newTarget);
}

/** What stands in for some of a class's members. `fields` is as in `LoadRequest`. */
export interface ClassStandIn {
  reference: Class;
  replaced: string[];
  fields: Record<string, string>;
}

/** Wraps each method of a class in a tracker, with any stand-in in its place. `units` is by member. */
export function trackClass(
  own: Class,
  units: Record<string, TrackedUnit>,
  standIn?: ClassStandIn,
): void {
  builders.set(
    own,
    track(units.constructor as never, (...args: unknown[]) => construct(own, args)),
  );
  if (standIn) aliasFields(own.prototype, standIn.fields);
  // Static members are on the class itself.
  trackMethods(own, units, standIn?.reference, standIn?.replaced);
  trackMethods(own.prototype, units, standIn?.reference.prototype, standIn?.replaced);
}

/** Makes the name of each of the reference's fields lead to the student's field for the same data. */
function aliasFields(prototype: object, fields: ClassStandIn["fields"]): void {
  for (const [wanted, key] of Object.entries(fields)) {
    if (wanted === key || wanted in prototype) continue;
    defineProperty(prototype, wanted, {
      get(this: Instance): unknown {
        return this[key];
      },
      set(this: Instance, value: unknown): void {
        this[key] = value;
      },
    });
  }
}

/** `owner` is the student's class or its prototype, and `reference` is the same of the reference's. */
function trackMethods(
  owner: object,
  units: Record<string, TrackedUnit>,
  reference?: object,
  replaced: string[] = [],
): void {
  if (reference) lendOtherMembers(owner, reference, units);
  for (const key in units) {
    if (key === "constructor") continue;
    const standIn = reference && replaced.includes(key) ? findMethod(reference, key) : undefined;
    const property = standIn ?? findMethod(owner, key);
    if (!property) continue;
    for (const slot of ["value", "get", "set"] as const) {
      if (!property[slot]) continue;
      const swap = (from: unknown, to: unknown): void => {
        if (getOwnPropertyDescriptor(owner, key)?.[slot] === from)
          defineProperty(owner, key, { [slot]: to });
      };
      property[slot] = track(units[key], property[slot], swap);
    }
    defineProperty(owner, key, property);
  }
}

/** A stand-in may need the reference's helper methods and constants, which are no units. */
function lendOtherMembers(owner: object, reference: object, units: object): void {
  for (const key of ownKeys(reference)) {
    const property = getOwnPropertyDescriptor(reference, key);
    if (key in units || !property) continue;
    if (typeof key === "string" && findMethod(reference, key)) lendHelper(owner, key, property);
    else if (!(key in owner)) defineProperty(owner, key, property);
  }
}

/**
 * Keeps a helper under a symbol that only stand-ins ask for. Under its own name it could clash with a
 * wrong helper of the student's, or supply one that the student has not written.
 */
function lendHelper(owner: object, key: string, helper: PropertyDescriptor): void {
  const lent = Symbol(key);
  defineProperty(owner, lent, helper);
  defineProperty(owner, LENT + key, {
    get(this: object): symbol | undefined {
      return isOverridden(this, owner, key) ? undefined : lent;
    },
  });
}

/** Whether a subclass, such as a test's, has a method of its own in place of the owner's. */
function isOverridden(object: object, owner: object, key: string): boolean {
  for (let at = object; at !== owner; at = getPrototypeOf(at)!)
    if (at !== object && getOwnPropertyDescriptor(at, key)) return true;
  return false;
}

/** Makes an object of the student's class with the reference's constructor. `begun` has the student's own fields. */
export function buildWith(
  reference: Class,
  args: unknown[],
  newTarget: Class,
  begun: Instance = {},
): object {
  const made = construct(reference, args, newTarget);
  for (const key of Object.keys(begun)) if (!(key in made)) made[key] = begun[key];
  return made;
}

function findMethod(owner: object | null, key: string): PropertyDescriptor | undefined {
  if (!owner || owner === Object.prototype || owner === Function.prototype) return undefined;
  const property = getOwnPropertyDescriptor(owner, key);
  if (!property) return findMethod(getPrototypeOf(owner), key);
  return typeof (property.value ?? property.get ?? property.set) === "function"
    ? property
    : undefined;
}
