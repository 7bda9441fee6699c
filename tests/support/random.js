/** A seeded generator of numbers in [0, 1), with helpers. */
export function seeded(seed) {
  let state = seed * 2654435761 + 1;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return { next, below, pick: (items) => items[below(items.length)] };
}

export const range = (count) => Array.from({ length: count }, (_, index) => index);
