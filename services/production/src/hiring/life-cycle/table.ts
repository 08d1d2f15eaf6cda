// This is the life cycle of one person in one position. They are in one of six states, and may also have an open offer.
//
//   none        They have no application.
//   talking     They have answered an open offer with "Lad os tale", and have an application only because of that.
//   waiting     They have applied, and have had no answer. The shortlist is a mark that only the managers see.
//   hired       They are on the crew, on agreed terms. A proposal of other terms may wait for their answer.
//   declined    A manager has said no, or has undone the hire. They cannot withdraw, which would erase that decision.
//   droppedOut  They were hired, and have withdrawn.

import { conflict, type Refusal } from '@filmhold/service-kit/refusal';
import { applicationNotFound, type State, type StoredApplication } from '../application.ts';

const refusals = {
  MISSING: applicationNotFound,
  DECIDED: () => conflict('already_decided', 'Ansøgningen er afgjort og kan ikke trækkes tilbage.'),
  GONE: () => conflict('withdrawn', 'Ansøgeren har meldt fra.'),
  HIRED: () => conflict('already_hired', 'Personen er allerede hyret til stillingen, og de aftalte vilkår gælder.'),
  NO_HIRE: () => conflict('not_hired', 'Der er ingen hyring at ændre vilkårene for.'),
} satisfies Record<string, () => Refusal>;

/** A cell is the next state, `back` to the state before the talk, or the name of a refusal. */
type Cell = State | 'back' | keyof typeof refusals;

/** The person's open offers stay, end as declined by them, or are replaced by news that makes them void. */
type OfferEffect = 'stays' | 'declined' | 'replaced';

const columns = { none: 0, talking: 1, waiting: 2, hired: 3, declined: 4, droppedOut: 5 } as const;

// prettier-ignore
const table = {
  //            none       talking    waiting     hired         declined    droppedOut    An open offer
  // The person does these.
  apply:       ['waiting', 'waiting', 'waiting',  'hired',      'declined', 'waiting',    'stays'],
  withdraw:    ['MISSING', 'back',    'none',     'droppedOut', 'DECIDED',  'droppedOut', 'declined'],
  talk:        ['talking', 'talking', 'waiting',  'HIRED',      'talking',  'talking',    'stays'],
  accept:      ['hired',   'hired',   'hired',    'HIRED',      'hired',    'hired',      'replaced'],
  // A manager does these. Closing the position declines everyone who waits.
  offer:       ['none',    'talking', 'waiting',  'HIRED',      'declined', 'droppedOut', 'replaced'],
  hire:        ['MISSING', 'hired',   'hired',    'hired',      'hired',    'GONE',       'replaced'],
  decline:     ['MISSING', 'back',    'declined', 'declined',   'declined', 'GONE',       'replaced'],
  keepWaiting: ['MISSING', 'talking', 'waiting',  'waiting',    'waiting',  'GONE',       'stays'],
  // Either side does this, by proposing, answering or taking back.
  changeTerms: ['MISSING', 'NO_HIRE', 'NO_HIRE',  'hired',      'NO_HIRE',  'NO_HIRE',    'stays'],
  // The person's last open offer has been declined, withdrawn or lost, or it has expired.
  endOffer:    ['none',    'back',    'waiting',  'hired',      'declined', 'droppedOut', 'stays'],
} satisfies Record<string, [Cell, Cell, Cell, Cell, Cell, Cell, OfferEffect]>;

export type Action = keyof typeof table;

export const offerEffectOf = (action: Action): OfferEffect => table[action][6];

export function stateOf(application: StoredApplication | null | undefined): State {
  if (!application) return 'none';
  if (application.beforeTalk) return 'talking';
  const { status } = application;
  if (status === 'withdrawn') return 'droppedOut';
  return status === 'received' || status === 'shortlisted' ? 'waiting' : status;
}

const isRefusal = (cell: Cell): cell is keyof typeof refusals => cell in refusals;

/** Throws the table's refusal if the action is not allowed in the person's state. */
export function stateAfter(action: Action, application: StoredApplication | null | undefined): State {
  const cell: Cell = table[action][columns[stateOf(application)]];
  if (isRefusal(cell)) throw refusals[cell]();
  return cell === 'back' ? (application?.beforeTalk ?? 'none') : cell;
}

/** `changed` is the application with whatever else the action changes. This gives it its new state, or removes it. */
export function applicationAfter(
  action: Action,
  before: StoredApplication | null | undefined,
  changed: StoredApplication,
): StoredApplication | undefined {
  const state = stateAfter(action, before);
  const waiting = changed.status === 'shortlisted' ? 'shortlisted' : 'received';
  const settled = { ...changed, beforeTalk: undefined, offeredTerms: undefined };
  switch (state) {
    case 'none':
      return undefined;
    case 'talking':
      return { ...changed, status: waiting, beforeTalk: before?.beforeTalk ?? stateOf(before) };
    case 'waiting':
      return { ...changed, status: waiting, beforeTalk: undefined, leftGap: undefined };
    case 'droppedOut':
      return { ...settled, status: 'withdrawn' };
    default:
      return { ...settled, status: state, leftGap: undefined };
  }
}
