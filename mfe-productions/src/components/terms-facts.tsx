import type { Day } from '@filmhold/contracts/common/days';
import { daysNotIn, describeDays } from '@filmhold/contracts/production/day-lists';
import { describeLabelledPay } from '@filmhold/contracts/production/pay';
import { describeWorkDays, samePay, type Terms } from '@filmhold/contracts/production/terms';
import { Facts } from '@filmhold/ui/facts.tsx';
import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import type { ReactNode } from 'react';

interface Props {
  terms: Terms;
  place?: string;
  absentDays?: Day[];
  crewPhone?: string;
}

export function TermsFacts({ terms, place, absentDays, crewPhone }: Props): ReactNode {
  const facts = {
    Dage: describeWorkDays(terms.days),
    Fravær: absentDays && describeDays(absentDays),
    Sted: place,
    Løn: describeLabelledPay(terms.pay),
    Produktionen: crewPhone && <LinkedText text={crewPhone} />,
  };
  return <Facts layout="lines" facts={facts} />;
}

/** Shows what a proposal would change, beside the terms that hold until it is accepted. */
export function TermsChange({ from, to }: { from: Terms; to: Terms }): ReactNode {
  const [added, dropped] = [daysNotIn(to.days, from.days), daysNotIn(from.days, to.days)];
  const facts = {
    'Nye dage': added.length > 0 && describeDays(added),
    Udgår: dropped.length > 0 && describeDays(dropped),
    'Ny løn': !samePay(from.pay, to.pay) && `${describeLabelledPay(to.pay)} (før: ${describeLabelledPay(from.pay)})`,
  };
  return <Facts layout="lines" facts={facts} />;
}
