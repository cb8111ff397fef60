// Sums and groups.

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} countOf
 */
export const sumOf = (items, countOf) => items.reduce((sum, item) => sum + countOf(item), 0);

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 */
export function groupBy(items, keyOf) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}
