/** All that can be observed of some data, sharing included. Each side runs its own copy of this. */
export function portray(root) {
  const seen = new Map();
  const visit = (value) => {
    if (typeof value === "string") return JSON.stringify(value);
    if (Object(value) !== value)
      return `${typeof value} ${Object.is(value, -0) ? "-0" : String(value)}`;
    if (seen.has(value)) return `#${seen.get(value)}`;
    seen.set(value, seen.size);
    const content =
      value instanceof Map || value instanceof Set
        ? [...value].flatMap((item) => (value instanceof Map ? item : [item]))
        : value instanceof Date || value instanceof Number || value instanceof Boolean
          ? [value.valueOf()]
          : value instanceof RegExp
            ? [value.source, value.flags]
            : [];
    const properties = Reflect.ownKeys(value)
      .filter((key) => key !== "stack")
      .map((key) => {
        const own = Object.getOwnPropertyDescriptor(value, key);
        // The engines disagree on the flags of a typed array's cells.
        const flags = ArrayBuffer.isView(value) || [own.enumerable, own.writable, own.configurable];
        return [visit(key), flags, visit(own.value)];
      });
    const name = Object.getPrototypeOf(value)?.constructor.name;
    return `${name}(${content.map(visit)})${Object.isExtensible(value)}{${properties}}`;
  };
  return visit(root);
}
