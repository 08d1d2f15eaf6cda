import { endOfDay } from '@filmhold/contracts/common/days';
import { isPaid } from '@filmhold/contracts/production/pay';
import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';
import { type Position, positionName, postingAsHtml } from './page-text.ts';

/** schema.org has no unit for a lump sum. */
const UNITS = { time: 'HOUR', dag: 'DAY', uge: 'WEEK', samlet: undefined };

function salaryOf({ pay }: Position): object | undefined {
  const unitText = pay?.unit && UNITS[pay.unit];
  if (!unitText || !pay.amount || !isPaid(pay)) return undefined;
  const value = { '@type': 'QuantitativeValue', value: pay.amount, unitText };
  return { '@type': 'MonetaryAmount', currency: 'DKK', value };
}

export function jobPosting(production: ProductionSummary, position: Position, url: string): Record<string, unknown> {
  const { id, listedAt, deadline, company, location } = production;
  return {
    '@context': 'https://schema.org',
    '@type': 'JobPosting',
    title: positionName(position),
    description: postingAsHtml(production, [position]),
    url,
    identifier: { '@type': 'PropertyValue', name: 'Filmhold', value: `${id}/${position.role}` },
    datePosted: listedAt,
    validThrough: deadline ? endOfDay(deadline).toISOString() : undefined,
    // The owner's name is not public, and Google asks for this word when an employer is not named.
    hiringOrganization: { '@type': 'Organization', name: company || 'confidential' },
    jobLocation: {
      '@type': 'Place',
      address: {
        '@type': 'PostalAddress',
        addressLocality: production.town ?? undefined,
        addressRegion: location,
        addressCountry: 'DK',
      },
    },
    ...(position.remote && {
      jobLocationType: 'TELECOMMUTE',
      applicantLocationRequirements: { '@type': 'Country', name: 'DK' },
    }),
    baseSalary: salaryOf(position),
    directApply: true,
  };
}
