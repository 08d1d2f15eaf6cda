import type { BodyInput } from '@filmhold/contracts/calls';
import type { PersonName } from './people.ts';
import type { ProductionName } from './productions.ts';

export const alerts: ({ by: PersonName } & BodyInput<'POST /api/alerts'>)[] = [
  { by: 'jonas', roles: ['fotograf'], paidOnly: true, frequency: 'instant' },
  { by: 'jonas', type: 'dokumentar', location: 'Midtjylland', frequency: 'daily' },
  { by: 'frida', roles: ['klipper'], frequency: 'daily' },
];

export const colleagues: Partial<Record<ProductionName, PersonName>> = { lastFerry: 'birgitte', nightShift: 'signe' };

/** These productions are closed, each with a message to the applicants who were still waiting. */
export const closings: Partial<Record<ProductionName, string>> = {
  crows: 'Holdet er sat nu. Tak, fordi du ville med op i træet.',
};

export const reports: Partial<Record<ProductionName, { by: PersonName; reason: string }>> = {
  quiz: { by: 'mikkel', reason: 'Jeg skrev til dem og fik at vide, at holdet blev fundet for længe siden.' },
};
