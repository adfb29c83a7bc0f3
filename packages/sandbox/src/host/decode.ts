import { Opaque } from "../show";
import type { Encoded } from "../protocol";

/** Rebuilds values with the holes, stray keys and shared arrays that they had in the sandbox. */
export function decodeValues(values: Encoded[]): unknown[] {
  const seen: object[] = [];
  const build = (target: object, entries: [string | number, Encoded][]): object => {
    seen.push(target);
    for (const [key, item] of entries) {
      if (typeof key === "number") {
        (target as unknown[])[key] = decode(item);
      } else if (Array.isArray(target) && key in Array.prototype) {
        // A key such as "map" must not replace the method that checks rely on.
        Object.assign(target, { [`.${key}`]: decode(item) });
      } else {
        Object.defineProperty(target, key, {
          value: decode(item),
          enumerable: true,
          writable: true,
          configurable: true,
        });
      }
    }
    return target;
  };
  const decode = (value: Encoded): unknown => {
    if (!Array.isArray(value)) return value;
    switch (value[0]) {
      case "undefined":
        return undefined;
      case "opaque":
        return new Opaque(value[1]);
      case "seen":
        return seen[value[1]];
      case "row": {
        const row: boolean[] = [];
        for (let index = 0; index < value[1]; index++) row.push(((value[2] >> index) & 1) === 1);
        return build(row, []);
      }
      case "array":
        return build(new Array(value[1]), value[2]);
      case "object":
        return build({}, value[1]);
    }
  };
  return values.map(decode);
}
