/** Each item under every one of its keys. */
export function groupByEach<T, Key>(
  items: Iterable<T>,
  keysOf: (item: T) => Iterable<Key>,
): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items)
    for (const key of keysOf(item)) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)!.push(item);
    }
  return groups;
}

/** `Map.groupBy`, which Node 20 lacks. */
export const groupBy = <T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> =>
  groupByEach(items, (item) => [keyOf(item)]);
