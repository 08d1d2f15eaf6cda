import type { ProductionType, Requirement } from '@filmhold/contracts/production/labels';
import type { Pay } from '@filmhold/contracts/production/pay';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { PersonName } from './people.ts';
import type { ProductionName } from './productions.ts';

/** What kind of work it is, when, and what it pays. Days count from today. */
export interface Terms {
  type?: ProductionType;
  deadline?: number;
  shoot?: [first: number, last: number];
  /** This applies to each position that has none of its own. */
  pay?: Pay;
  positions?: Partial<
    Record<RoleId, { title?: string; count?: number; remote?: true; pay?: Pay; requires?: Requirement[] }>
  >;
}

export const companies: Partial<Record<PersonName, string>> = {
  signe: 'Vestermark Film',
  karim: 'Natbus Produktion',
  birgitte: 'Ravn & Rulle',
};

const union: Pay = { type: 'overenskomst' };
const agreed: Pay = { type: 'efter-aftale' };
const deferred: Pay = { type: 'udskudt' };
const unpaid: Pay = { type: 'uloennet' };
const remote = { remote: true } as const;

function fee(amount: number, unit: Pay['unit']): Pay {
  return { type: 'fast', amount, unit };
}

export const terms: Record<ProductionName, Terms> = {
  lastFerry: {
    type: 'spillefilm',
    deadline: 12,
    shoot: [45, 84],
    pay: union,
    positions: { runner: { count: 2, requires: ['drivingLicence'] }, tonemester: { requires: ['ownKit'] } },
  },
  nightShift: {
    type: 'serie',
    deadline: 18,
    shoot: [60, 136],
    pay: union,
    positions: { instruktoerassistent: { title: '2. AD' }, sminkoer: { count: 2 } },
  },
  lighthouse: { type: 'spillefilm', deadline: 25, shoot: [75, 130], pay: union },
  beech: {
    type: 'spillefilm',
    deadline: 5,
    shoot: [14, 41],
    pay: union,
    positions: { lyddesigner: { ...remote, pay: agreed } },
  },
  route: {
    type: 'spillefilm',
    deadline: 21,
    shoot: [50, 80],
    pay: fee(14_500, 'uge'),
    positions: { 'b-fotograf': { title: '1. AC' } },
  },
  heirs: { type: 'serie', deadline: 30, shoot: [70, 167], pay: union },
  winterBath: { type: 'spillefilm', shoot: [40, 74], pay: agreed },
  december: {
    type: 'serie',
    deadline: 40,
    shoot: [100, 190],
    pay: union,
    positions: { 'vfx-artist': { ...remote, count: 3 }, komponist: { ...remote, pay: agreed } },
  },

  mothersRoom: {
    type: 'kortfilm',
    deadline: 7,
    shoot: [24, 27],
    pay: fee(2800, 'dag'),
    positions: { klipper: { ...remote, pay: fee(24_000, 'samlet') } },
  },
  harvest: { type: 'kortfilm', deadline: 16, shoot: [55, 62], pay: deferred },
  blueHour: {
    type: 'studiefilm',
    deadline: 9,
    shoot: [20, 25],
    pay: unpaid,
    positions: { runner: { count: 3 }, colorist: remote },
  },
  deer: { type: 'kortfilm', deadline: 14, shoot: [33, 37], pay: fee(2200, 'dag') },
  dance: {
    type: 'kortfilm',
    deadline: 20,
    shoot: [42, 46],
    pay: deferred,
    positions: { instruktoerassistent: { title: '1. AD' } },
  },
  signal: { type: 'studiefilm', pay: unpaid, positions: { manuskriptforfatter: remote, lyddesigner: remote } },
  letters: {
    type: 'kortfilm',
    deadline: 10,
    pay: fee(9000, 'samlet'),
    positions: { komponist: remote, colorist: remote },
  },
  crows: { type: 'kortfilm', shoot: [8, 13], pay: agreed },

  wind: { type: 'dokumentar', deadline: 15, pay: fee(3800, 'dag') },
  cutter: { type: 'dokumentar', deadline: 22, pay: union, positions: { komponist: { ...remote, pay: agreed } } },
  glass: { type: 'musikvideo', deadline: 2, shoot: [6, 6], pay: fee(2500, 'samlet') },
  bakery: {
    type: 'reklame',
    deadline: 6,
    shoot: [15, 16],
    pay: fee(7500, 'dag'),
    positions: { produktionsassistent: { pay: fee(187.5, 'time') } },
  },
  choir: { type: 'dokumentar', pay: agreed },
  island: { type: 'reklame', deadline: 11, shoot: [28, 32], pay: fee(4500, 'dag') },
  safety: { type: 'andet', deadline: 13, shoot: [30, 34], pay: fee(275, 'time') },
  session: {
    type: 'musikvideo',
    deadline: 8,
    shoot: [19, 20],
    pay: fee(3200, 'dag'),
    positions: { 'b-fotograf': { count: 2 } },
  },

  marsh: { type: 'serie', deadline: 24, shoot: [65, 215], pay: union, positions: { belyser: { count: 4 } } },
  summer: { type: 'spillefilm', deadline: 28, shoot: [150, 198], pay: union },
  zero: { type: 'serie', deadline: 19, pay: agreed, positions: { 'vfx-artist': remote } },
  portrait: { type: 'dokumentar' },
  trolls: { type: 'spillefilm', shoot: [90, 131], pay: union },
  quiz: {},
};
