import { applicationStatuses, waitingStatuses } from '@filmhold/contracts/production/labels';
import { describePay } from '@filmhold/contracts/production/pay';
import { presentDays } from '@filmhold/contracts/production/places';
import { Badge } from '@filmhold/ui/badge.tsx';
import { formatDate } from '@filmhold/ui/dates.ts';
import { Facts } from '@filmhold/ui/facts.tsx';
import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import type { ReactNode } from 'react';
import { TermsFacts } from '../../components/terms-facts.tsx';
import { answerBy } from '../../model/offer-wording.ts';
import { workDays } from '../../model/summaries.ts';
import { wordForDay } from '../../model/wording.ts';
import type { Job } from './list-jobs.ts';

const tones = {
  received: 'outline',
  shortlisted: 'outline',
  hired: 'success',
  declined: 'ink',
  withdrawn: 'ink',
} as const;

export function JobBadges({ job: { offer, application } }: { job: Job }): ReactNode {
  if (offer || !application) return <Badge tone="accent">Tilbud</Badge>;
  const { status, terms, absentDays } = application;
  const soon =
    terms &&
    presentDays({ ...terms, absentDays })
      .map(wordForDay)
      .find(Boolean);
  return (
    <>
      <Badge tone={tones[status]}>{applicationStatuses[status]}</Badge>
      {soon && <Badge tone="accent">{soon}</Badge>}
    </>
  );
}

/** An offer and a hire have their own terms. Anyone else has applied for the position's days. */
export function JobFacts({ job: { offer, application, lastDay } }: { job: Job }): ReactNode {
  if (offer) {
    return (
      <>
        <TermsFacts terms={offer.terms} place={offer.place} />
        <p className="side-text user-text">
          Fra {offer.sender.name}. Svar senest {answerBy(offer)}.
        </p>
      </>
    );
  }
  if (!application) return null;

  const { status, terms, proposedTerms, place, positionDays, createdAt, daysChanged, canUpdate, blocked } = application;
  const days = workDays(application, { days: positionDays });
  if (terms) {
    // A shoot that is too long to list by day gives terms without days, and its range is then the truth.
    const followsRange = lastDay && terms.days.length === 0 && !proposedTerms?.days.length;
    if (!followsRange)
      return (
        <TermsFacts terms={terms} place={place} absentDays={application.absentDays} crewPhone={application.crewPhone} />
      );
    return (
      <Facts
        layout="lines"
        facts={{
          Dage: days,
          Sted: place,
          Løn: terms.pay && describePay(terms.pay),
          Produktionen: application.crewPhone && <LinkedText text={application.crewPhone} />,
        }}
      />
    );
  }
  if (!waitingStatuses.includes(status)) return <Facts layout="lines" facts={{ Dage: days }} />;
  return (
    <>
      <Facts layout="lines" facts={{ Dage: days, Sendt: formatDate(createdAt) }} />
      {daysChanged && <p className="side-text">Dagene er ændret, siden du søgte.</p>}
      {!canUpdate && !blocked && (
        <p className="side-text">Stillingen tager ikke imod flere ansøgninger. Din er ikke afgjort endnu.</p>
      )}
    </>
  );
}
