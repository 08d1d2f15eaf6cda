import { formatDay } from '@filmhold/contracts/common/days';
import { linesOf, onOneLine } from '@filmhold/contracts/common/line-breaks';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import type { SearchFilters } from '@filmhold/contracts/production/inputs/search-filters';
import { productionTypes } from '@filmhold/contracts/production/labels';
import { describePay } from '@filmhold/contracts/production/pay';
import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { escapeMarkup } from '@filmhold/service-kit/markup';

export type Position = ProductionSummary['positions'][number];

export const SLOGAN = 'Her finder dansk film sit hold';
export const SITE_DESCRIPTION =
  'Ledige stillinger bag kameraet, fra første kortfilm til næste spillefilm. Gratis for alle.';

const META_DESCRIPTION_LENGTH = 200;
const MAX_NAMED_ROLES = 6;
const inDanish = new Intl.ListFormat('da');

export const positionName = ({ title, label }: Position): string => onOneLine(title || label);

export function openPositionsIn({ status, positions }: ProductionSummary): Position[] {
  return status === 'open' ? positions.filter(({ filled }) => !filled) : [];
}

function describeWanted(positions: Position[]): string {
  const names = positions.slice(0, MAX_NAMED_ROLES).map(positionName);
  const more = positions.length - names.length;
  return `Søger ${inDanish.format(more > 0 ? [...names, `${more} mere`] : names)}`;
}

/** One line for a search result or a link preview: who is wanted, where, and as much of the description as fits. */
export function metaDescription({ location, description }: ProductionSummary, positions: Position[]): string {
  const lead = `${positions.length > 0 ? describeWanted(positions) : 'Opslaget er lukket'} · ${location}.`;
  return withExcerpt(lead, description);
}

export function withExcerpt(lead: string, description: string): string {
  let preview = lead;
  for (const word of description.split(/\s+/).filter(Boolean)) {
    if (preview.length + word.length > META_DESCRIPTION_LENGTH) return preview === lead ? lead : `${preview} …`;
    preview += ` ${word}`;
  }
  return preview;
}

export function describeSearch({ role, location, q, type, paid }: Partial<SearchFilters>): string {
  const filters = [role && roleLabel(role), location, type && productionTypes[type], paid && 'med løn', q && `„${q}“`];
  const given = filters.filter(Boolean);
  return given.length === 0 ? 'Produktioner' : `Produktioner: ${given.join(', ')}`;
}

function paragraphs(text: string): string[] {
  const lines = linesOf(text).map((line) => line.trim());
  return lines.filter(Boolean).map((line) => `<p>${escapeMarkup(line)}</p>`);
}

/** The whole posting as HTML, for feed readers and job search. */
export function postingAsHtml(production: ProductionSummary, positions: Position[]): string {
  const { title, description, location, productionType, company, shootStart, shootEnd, deadline } = production;
  const range = [...new Set([shootStart, shootEnd])].flatMap((day) => (day ? formatDay(day) : [])).join(' – ');
  const shootDays = production.shootDays ? describeDays(production.shootDays) : range;
  const facts = [
    `Produktion: ${title}`,
    productionType && `Type: ${productionTypes[productionType]}`,
    company && `Selskab: ${company}`,
    `Region: ${location}`,
    production.town && `By: ${production.town}`,
    shootDays && `Optagelser: ${shootDays}`,
    deadline && `Ansøgningsfrist: ${formatDay(deadline)}`,
  ];
  return [
    ...positions.flatMap((position) =>
      paragraphs(`${describeWanted([position])}. ${describePay(position.pay)}\n${position.description}`),
    ),
    ...paragraphs(description),
    `<ul>${facts.map((fact) => (fact ? `<li>${escapeMarkup(onOneLine(fact))}</li>` : '')).join('')}</ul>`,
  ].join('');
}
