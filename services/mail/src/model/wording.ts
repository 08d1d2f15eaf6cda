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
