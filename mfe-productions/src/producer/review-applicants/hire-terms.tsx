import { daysIn, daysNotIn, describeDays } from '@filmhold/contracts/production/day-lists';
import type { Application } from '@filmhold/contracts/production/replies/application';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { positionTerms, sameTerms, type Terms } from '@filmhold/contracts/production/terms';
import { Banner } from '@filmhold/ui/banner.tsx';
import type { ReactNode } from 'react';
import { TermsFields } from '../terms/terms-fields.tsx';

/** Gives the terms that a hire gets unless the manager changes them. */
export function suggestedTerms(production: Production, role: string, application: Application): Terms {
  const { days, pay } = positionTerms(production, role);
  const posted = { days: application.days ? daysIn(days, application.days) : days, pay };
  return application.offeredTerms ?? application.earlierTerms ?? posted;
}

interface Props {
  production: Production;
  role: string;
  application: Application;
  prefix?: string;
}

export function HireTerms({ production, role, application, prefix }: Props): ReactNode {
  const posted = positionTerms(production, role).days;
  const { earlierTerms, days: available } = application;

  function warnings(terms: Terms): string[] {
    const outside = daysNotIn(terms.days, posted);
    const unavailable = available ? daysNotIn(daysIn(terms.days, posted), available) : [];
    return [
      unavailable.length > 0 && `Ansøgeren har ikke krydset af, at ${describeDays(unavailable)} passer.`,
      earlierTerms &&
        !sameTerms(terms, earlierTerms) &&
        'Vilkårene fra sidst gælder, til ansøgeren siger ja til de nye.',
      !earlierTerms &&
        outside.length > 0 &&
        `Ansøgeren skal først sige ja til ${describeDays(outside)}, som ligger uden for stillingens dage.`,
    ].filter((warning) => typeof warning === 'string');
  }

  return (
    <TermsFields prefix={prefix} posted={posted}>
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
