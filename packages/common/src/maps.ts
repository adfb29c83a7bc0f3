// Helpers for building Maps.

/** The value under a key, which is made and stored if there is none. */
export function ensured<K, V>(map: Map<K, V>, key: K, make: () => NoInfer<V>): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as V;
}

/** Each item under every one of its keys. */
export function groupByEach<T, Key>(
  items: Iterable<T>,
  keysOf: (item: T) => Iterable<Key>,
): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items)
    for (const key of keysOf(item)) ensured(groups, key, () => []).push(item);
  return groups;
}

/** `Map.groupBy`, which Node 20 lacks. */
export const groupBy = <T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> =>
  groupByEach(items, (item) => [keyOf(item)]);
