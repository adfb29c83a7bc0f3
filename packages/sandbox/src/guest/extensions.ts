// The methods that student code has added to the built-in classes, as in `Array.prototype.last = ...`.
const PROTOTYPES: Record<string, object> = {
  Array: Array.prototype,
  Date: Date.prototype,
  Map: Map.prototype,
  Number: Number.prototype,
  Object: Object.prototype,
  Set: Set.prototype,
  String: String.prototype,
};

const namesIn = (): string[] =>
  Object.entries(PROTOTYPES).flatMap(([owner, prototype]) =>
    Object.getOwnPropertyNames(prototype).map((key) => `${owner}.${key}`),
  );

const BUILT_IN = new Set(namesIn());

/** Such as "Array.last". */
export const listExtensions = (): string[] => namesIn().filter((name) => !BUILT_IN.has(name));

export const getExtension = (owner: string, key: string): unknown =>
  Reflect.get(PROTOTYPES[owner], key);
