import { formatDay } from '@filmhold/contracts/common/days';
import { type ProductionType, productionTypes } from '@filmhold/contracts/production/labels';
import { roleLabel } from '@filmhold/contracts/production/roles';
import type { Filters } from '../../model/search.ts';

/** A day from the URL may be anything. */
const dayInWords = (day: string): string => (Date.parse(day) ? formatDay(day, 'short') : day);

export function filtersInUse({ role, location, q, type, paid, from, to, sort }: Filters): string[] {
  return [
    role && roleLabel(role),
    location,
    type && (productionTypes[type as ProductionType] ?? type),
    q && `„${q}“`,
    paid && 'Kun lønnet',
    from && `Fra ${dayInWords(from)}`,
    to && `Til ${dayInWords(to)}`,
    sort && 'Efter første optagedag',
  ];
}
