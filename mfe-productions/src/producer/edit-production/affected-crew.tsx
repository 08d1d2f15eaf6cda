import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { sameTerms, termsAfterEdit } from '@filmhold/contracts/production/terms';
import { Banner } from '@filmhold/ui/banner.tsx';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useCrew } from '../../api/crew.ts';
import type { FormValues } from '../production-form/form-values.ts';
import { useShootDays } from '../production-form/shoot-fields.tsx';
import { payOf } from '../terms/terms-values.ts';

const names = (crew: CrewMember[]): string => new Intl.ListFormat('da').format(crew.map(({ name }) => name));

/** Before the form is saved, this says which crew members its days and pay would affect. */
export function AffectedCrew({ production }: { production: Production }): ReactNode {
  const hasCrew = production.positions.some(({ hired }) => hired > 0);
  const { data: crew, isError } = useCrew(production, hasCrew);
  const shootDays = useShootDays();
  const positions = useWatch<FormValues, 'positions'>({ name: 'positions' });
  if (!hasCrew) return null;
  if (!crew) {
    const text = 'Ændrer du dage eller løn, bliver de hyrede, som det angår, spurgt.';
    return <Banner tone="warning">{isError ? `Kunne ikke hente holdet. ${text}` : text}</Banner>;
  }

  const typed = positions.map(({ role, days, pay }) => ({ role, days, pay: payOf(pay) }));
  const plans = { before: production, after: { shootStart: null, shootEnd: null, shootDays, positions: typed } };
  const affected = crew.filter(({ role, days, pay = null, proposedTerms = { days, pay } }) => {
    const asked = termsAfterEdit(plans, { role, terms: { days, pay }, proposedTerms });
    return !sameTerms(asked, proposedTerms) && !sameTerms(asked, { days, pay });
  });
  const { hired = [], byPhone = [] } = Object.groupBy(affected, ({ userId }) => (userId ? 'hired' : 'byPhone'));
  if (affected.length === 0) return null;
  return (
    <Banner tone="warning" className="user-text">
      {hired.length > 0 && (
        <p>
          <strong>Når du gemmer, spørger vi {names(hired)}</strong> om de nye dage eller den nye løn. Det aftalte
          gælder, til de siger ja.
        </p>
      )}
      {byPhone.length > 0 && (
        <p>Giv selv besked til {names(byPhone)}, som er booket på telefon, og ret dem på holdet.</p>
      )}
    </Banner>
  );
}
