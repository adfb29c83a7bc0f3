/** The value under a key, which is made and stored if there is none. */
export function ensured<K, V>(map: Map<K, V>, key: K, make: () => NoInfer<V>): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}
