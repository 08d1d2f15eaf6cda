import { hash } from 'node:crypto';

export interface Random {
  below: (limit: number) => number;
  pick: <Item>(items: readonly Item[]) => Item;
  shuffle: <Item>(items: readonly Item[]) => Item[];
}

export function seeded(seed: number): Random {
  let draws = 0;
  const next = (): number => hash('sha256', `${seed} ${draws++}`, 'buffer').readUInt32BE();
  return {
    below: (limit) => next() % limit,
    pick: (items) => items[next() % items.length] as (typeof items)[number],
    shuffle: (items) =>
      items
        .map((item) => ({ item, place: next() }))
        .toSorted((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
