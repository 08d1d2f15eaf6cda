import type { Day } from '@filmhold/contracts/common/days';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { describeTerms, type Terms } from '@filmhold/contracts/production/terms';
import type { Block } from './mail-content.ts';

export function positionOn({ role, productionTitle }: { role: string; productionTitle: string }): string {
  return `${roleLabel(role)} på „${productionTitle}“`;
}

export function quoteOf(name: string, message: string | undefined): Block[] {
  return message ? [`${name} skriver:`, { quote: message }] : [];
}

export const termsUnder = (heading: string, terms: Terms): string => [heading, ...describeTerms(terms)].join('\n');

export const describeAbsence = (who: string, days: Day[]): string =>
  days.length > 0 ? `${who} er meldt fraværende ${describeDays(days)}.` : `${who} har ikke længere noget fravær.`;
