import { describeDays } from '@filmhold/contracts/day-lists';
import { Badge } from '@filmhold/ui/badge.tsx';
import { formatShortDate } from '@filmhold/ui/dates.ts';
import type { ReactNode } from 'react';
import { ContactBadge } from '../manage/contact-badge.tsx';
import { LinkedText } from '../manage/linked-text.tsx';
import { nameOf } from '../manage/staffing.ts';
import { StatusBadge } from '../manage/status-badge.tsx';
import { Quote } from '../shared/entries.tsx';
import { Facts } from '../shared/facts.tsx';
import { TermsFacts } from '../terms/terms-facts.tsx';
import styles from './applicant-card.module.css';
import { ApplicantMessage } from './applicant-message.tsx';
import type { Applicant } from './decision-dialog.tsx';
import { Decisions } from './decisions.tsx';
import { Resume } from './resume.tsx';

export function ApplicantCard(props: Applicant & { onDeclineRest: () => void }): ReactNode {
  const { application } = props;
  const { status, isNew, updatedAt, message, contactinfo, note } = application;
  return (
    <article aria-label={nameOf(application)} data-status={status} className={styles.card}>
      <header>
        <h3>{nameOf(application)}</h3>
        {isNew && status === 'received' && <Badge tone="accent">Ny</Badge>}
        <StatusBadge status={status} />
        {status === 'declined' && application.wasShortlisted && <Badge tone="ink">Var udvalgt</Badge>}
        <ContactBadge application={application} />
        <time dateTime={updatedAt}>{formatShortDate(updatedAt)}</time>
      </header>
      {message && <ApplicantMessage text={message} />}
      {application.terms ? (
        <TermsFacts terms={application.terms} />
      ) : (
        <Facts layout="lines" facts={{ 'Kan kun': application.days && describeDays(application.days) }} />
      )}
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
