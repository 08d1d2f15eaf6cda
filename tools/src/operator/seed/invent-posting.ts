import type { BodyInput } from '@filmhold/contracts/calls';
import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { idsOf } from '@filmhold/contracts/common/labels';
import { productionTypes } from '@filmhold/contracts/production/labels';
import { payTypes } from '@filmhold/contracts/production/pay';
import { regions } from '@filmhold/contracts/production/regions';
import { roles } from '@filmhold/contracts/production/roles';
import { people, places, plots, practicalities, titleBeginnings, titleEndings } from './vocabulary.ts';

export function pick<Item>(items: readonly Item[]): Item {
  return items[Math.floor(Math.random() * items.length)] as Item;
}

export function some<Item>(items: readonly Item[], most: number): Item[] {
  return [...new Set(Array.from({ length: 1 + Math.floor(Math.random() * most) }, () => pick(items)))];
}

/** Invents a posting that stays open for weeks, and whose text says that it is invented. */
export function inventPosting(): BodyInput<'POST /api/production/add'> {
  const deadline = addDays(dayOf(new Date()), pick([30, 45, 60, 90]));
  const story = `Om ${pick(people)} i ${pick(places)}, der ${pick(plots)}.`;
  return {
    title: pick(titleBeginnings) + pick(titleEndings) + pick(['', '', ` i ${pick(places)}`]),
    description: [story, ...some(practicalities, 5), 'Opslaget er opdigtet.'].join(' '),
    location: pick(regions),
    productionType: pick(idsOf(productionTypes)),
    deadline,
    shootStart: addDays(deadline, 14),
    shootEnd: addDays(deadline, pick([14, 18, 40])),
    positions: some(roles, 4).map(({ id }) => ({
      role: id,
      remote: Math.random() < 0.05,
      pay: pick([null, ...idsOf(payTypes).map((type) => ({ type }))]),
    })),
  };
}
