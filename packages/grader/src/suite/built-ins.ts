// Notices a test that replaces a built-in's method. Student code has built-ins of its own, so such
// a test would see nothing, and could pass for every answer.
import { TAPPABLE } from "@gridbook/sandbox";

const CLASSES = { Array, Map, Number, Object, RegExp, Set, String };

const OWNERS: [name: string, owner: object][] = [
  ["Math", Math],
  ["JSON", JSON],
  ...Object.entries(CLASSES),
  ...Object.entries(CLASSES).map(([name, { prototype }]): [string, object] => [
    `${name}.prototype`,
    prototype,
  ]),
];

/** Gives a function that names a method which has been replaced since, and puts it back. */
export function watchBuiltIns(): () => string | undefined {
  const methods = OWNERS.flatMap(([name, owner]) =>
    Object.entries(Object.getOwnPropertyDescriptors(owner))
      .map(([key, property]) => ({ path: `${name}.${key}`, owner, key, property }))
      .filter(({ property }) => typeof property.value === "function")
      .filter(({ path }) => !(TAPPABLE as readonly string[]).includes(path)),
  );
  const { get, defineProperty } = Reflect;
  return () => {
    // No method of an array is used here, since it may be the one that was replaced.
    for (let index = 0; index < methods.length; index++) {
      const { path, owner, key, property } = methods[index];
      if (get(owner, key) === property.value) continue;
      defineProperty(owner, key, property);
      return path;
    }
    return undefined;
  };
}
