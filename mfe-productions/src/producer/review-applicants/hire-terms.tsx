import { daysIn, daysNotIn, describeDays } from '@filmhold/contracts/production/day-lists';
import type { Application } from '@filmhold/contracts/production/replies/application';
import { positionDays } from '@filmhold/contracts/production/shoot';
import { sameTerms, type Terms } from '@filmhold/contracts/production/terms';
import { Banner } from '@filmhold/ui/banner.tsx';
import type { ReactNode } from 'react';
import { nameOf, type PositionScope } from '../../model/staffing.ts';
import { TermsFields } from '../terms/terms-fields.tsx';

/** An applicant's ticks never move with the shoot. */
export function describeOldDays({ days }: Application): string {
  return days
    ? `Krydsede af for de gamle dage: ${describeDays(days)}. Spørg, om de nye passer.`
    : 'Søgte, før dagene blev ændret. Spørg, om de nye passer.';
}

interface Props extends PositionScope {
  application: Application;
  prefix?: string;
}

export function HireTerms({ application, ...props }: Props): ReactNode {
  const posted = positionDays(props.production, props.position);
  const { earlierTerms, days: available, daysChanged, userId } = application;

  function warnings(terms: Terms): string[] {
    const outside = daysNotIn(terms.days, posted);
    const unavailable = available ? daysNotIn(daysIn(terms.days, posted), available) : [];
    return [
      daysChanged && describeOldDays(application),
      !daysChanged &&
        unavailable.length > 0 &&
        `Ansøgeren har ikke krydset af, at ${describeDays(unavailable)} passer.`,
      earlierTerms &&
        !sameTerms(terms, earlierTerms) &&
        'Vilkårene fra sidst gælder, til ansøgeren siger ja til de nye.',
      !earlierTerms &&
        outside.length > 0 &&
        `Ansøgeren skal først sige ja til ${describeDays(outside)}, som ligger uden for stillingens dage.`,
    ].filter((warning) => typeof warning === 'string');
  }

  return (
    <TermsFields {...props} people={[{ userId, name: nameOf(application) }]}>
      {(terms) =>
        warnings(terms).map((warning) => (
          <Banner key={warning} tone="warning">
            {warning}
          </Banner>
        ))
      }
    </TermsFields>
  );
}
