import { describeDays } from '@filmhold/contracts/production/day-lists';
import type { Application } from '@filmhold/contracts/production/replies/application';
import { AvailabilityBadge } from '@filmhold/ui/availability-badge.tsx';
import { Badge } from '@filmhold/ui/badge.tsx';
import { formatShortDate } from '@filmhold/ui/dates.ts';
import { Facts } from '@filmhold/ui/facts.tsx';
import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import type { ReactNode } from 'react';
import { useApplicantProfile } from '../../api/applicants.ts';
import { Quote } from '../../components/entries.tsx';
import { TermsFacts } from '../../components/terms-facts.tsx';
import { nameOf } from '../../model/staffing.ts';
import { ApplicationHeader } from '../application-list/application-header.tsx';
import { RequirementAnswers } from '../application-list/requirement-answers.tsx';
import { PersonLine } from '../person-line.tsx';
import styles from './applicant-card.module.css';
import { ApplicantMessage } from './applicant-message.tsx';
import type { Applicant } from './decision-dialog.tsx';
import { Decisions } from './decisions.tsx';
import { describeOldDays } from './hire-terms.tsx';
import { Resume } from './resume.tsx';

interface Props extends Applicant {
  /** The ids of the applications whose profiles are fetched together with this one's. */
  batch: string;
  onDeclineRest: () => void;
}

export function ApplicantCard({ batch, ...props }: Props): ReactNode {
  const { production, position, application } = props;
  const { data: profile } = useApplicantProfile(production.id, application._id, batch);
  const { status, message, contactinfo, note } = application;
  return (
    <article aria-label={nameOf(application)} data-status={status} className={styles.card}>
      <ApplicationHeader
        application={application}
        heading={<h3>{nameOf(application)}</h3>}
        formatDate={formatShortDate}
      >
        {status === 'declined' && application.wasShortlisted && <Badge tone="ink">Var favorit</Badge>}
        {status !== 'hired' && <AvailabilityBadge availability={profile?.availability} />}
      </ApplicationHeader>
      {profile?.card && <PersonLine card={profile.card} />}
      <RequirementAnswers requires={position.requires} answers={application} />
      {message && <ApplicantMessage text={message} />}
      <DaysAndPay application={application} />
      {application.offeredTerms && <p>Har fået et tilbud og vil tale om det.</p>}
      {application.withdrawalMessage && <Quote by="Om afbuddet">{application.withdrawalMessage}</Quote>}
      <p className={`user-text ${styles.contact}`}>
        <span className="visually-hidden">Kontakt: </span>
        <LinkedText text={contactinfo} />
      </p>
      <Resume application={application} />
      {/* `note` is missing when a colleague sees their own application, which they may not decide on. */}
      {note === undefined ? <p>Du kan ikke behandle din egen ansøgning.</p> : <Decisions {...props} />}
    </article>
  );
}

function DaysAndPay({ application }: { application: Application }): ReactNode {
  const { terms, days, daysChanged, status } = application;
  if (terms) return <TermsFacts terms={terms} absentDays={application.absentDays} />;
  if (daysChanged) return status !== 'withdrawn' && <p>{describeOldDays(application)}</p>;
  return <Facts layout="lines" facts={{ 'Kan kun': days && describeDays(days) }} />;
}
