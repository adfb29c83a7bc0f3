// Beginners write comparators that contradict themselves, as `a < b ? 1 : -1` does for a tie. The order
// then depends on which pairs are compared, so a short list is sorted by the pairs that Node picks.
// For fewer than 64 items that is all of V8's algorithm, and less code than adapting a library to it.

type Compare = (a: unknown, b: unknown) => number;

/** Takes the run that the list starts with, and inserts the rest by binary search. */
export function sorted(list: unknown[], compare: Compare): unknown[] {
  const items = list.slice();
  const isFalling = compare(items[1], items[0]) < 0;
  let next = 2;
  while (next < items.length && compare(items[next], items[next - 1]) < 0 === isFalling) next++;
  const done = isFalling ? items.slice(0, next).reverse() : items.slice(0, next);
  for (; next < items.length; next++) {
    let low = 0;
    let high = next;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compare(items[next], done[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    done.splice(low, 0, items[next]);
  }
  return done;
}
