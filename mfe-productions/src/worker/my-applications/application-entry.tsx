import { callUrl } from '@filmhold/contracts/common/call-address';
import * as messagingPages from '@filmhold/contracts/messaging/pages';
import type { OwnApplication } from '@filmhold/contracts/production/calls/applications';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { applicationStatuses, waitingStatuses } from '@filmhold/contracts/production/labels';
import * as pages from '@filmhold/contracts/production/pages';
import { shootDaysOf } from '@filmhold/contracts/production/shoot';
import { describeWorkDays } from '@filmhold/contracts/production/terms';
import { Badge } from '@filmhold/ui/badge.tsx';
import { Button, buttonClass } from '@filmhold/ui/button.tsx';
import { formatDate } from '@filmhold/ui/dates.ts';
import { Facts, OutboundLink } from '@filmhold/ui/facts.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { Entry, Quote } from '../../components/entries.tsx';
import { shootDays, workDays } from '../../model/summaries.ts';
import styles from './application-entry.module.css';

const tones = {
  received: 'outline',
  shortlisted: 'outline',
  hired: 'success',
  declined: 'ink',
  withdrawn: 'ink',
} as const;

interface Props {
  application: OwnApplication;
  onWithdraw: () => void;
}

/** A hire has their own days, and anyone else has applied for the position's. */
function daysOf(application: OwnApplication): string | null {
  const { terms, positionDays } = application;
  // A shoot that is too long to list by day gives terms without days, and its range is then the truth.
  const hasList = terms && (terms.days.length > 0 || shootDaysOf(application).length > 0);
  return hasList ? describeWorkDays(terms.days) : workDays(application, { days: positionDays });
}

export function ApplicationEntry({ application, onWithdraw }: Props): ReactNode {
  const { productionId, productionTitle, productionStatus, position, positionLabel } = application;
  const { status, decisionMessage, createdAt, message, contactinfo, resume, resumeFile, link } = application;
  const canUpdate =
    !application.blocked && (status === 'hired' || (waitingStatuses.includes(status) && productionStatus === 'open'));
  const cv = resume && <OutboundLink href={resume}>{resumeFile?.name ?? resume}</OutboundLink>;
  return (
    <Entry
      label={`${positionLabel} på ${productionTitle}`}
      title={<Link to={`${pages.production(productionId)}#${position}`}>{productionTitle}</Link>}
      actions={
        <>
          {canUpdate && (
            <ButtonLink to={pages.apply(productionId, position)} variant="secondary">
              Opdater ansøgning
            </ButtonLink>
          )}
          <NextSteps application={application} onWithdraw={onWithdraw} />
        </>
      }
    >
      <p className="cluster">
        <Badge tone={tones[status]}>{applicationStatuses[status]}</Badge>
        <strong>{positionLabel}</strong>
      </p>
      <Facts layout="lines" facts={{ Søgt: formatDate(createdAt), Dage: daysOf(application) }} />
      {application.daysChanged && waitingStatuses.includes(status) && <p>Dagene er ændret, siden du søgte.</p>}
      {application.terms && (
        <p>
          <Link to={pages.jobs}>
            {application.proposedTerms ? 'Svar på nye vilkår' : 'Se dine vilkår'} under Mine job
          </Link>
        </p>
      )}
      {productionStatus === 'closed' && waitingStatuses.includes(status) && (
        <p>Opslaget er lukket for nye ansøgninger. Din venter stadig på svar.</p>
      )}
      {decisionMessage && status !== 'withdrawn' && <Quote by="Fra producenten">{decisionMessage}</Quote>}
      <details className={styles.sent}>
        <summary>Det, du sendte</summary>
        <Facts
          facts={{
            Besked: message,
            Dage: application.days && describeDays(application.days),
            Kontakt: contactinfo,
            CV: cv,
            Link: link && <OutboundLink href={link}>{link}</OutboundLink>,
          }}
        />
      </details>
    </Entry>
  );
}

/** A shoot that is too long to list by day gives terms without days, but it still has a calendar event. */
function hasCalendar(application: OwnApplication): boolean {
  const { terms, proposedTerms } = application;
  if (terms?.days.length || proposedTerms?.days.length) return true;
  return shootDays(application) !== null && (!terms || shootDaysOf(application).length === 0);
}

export function NextSteps({ application, onWithdraw }: Props): ReactNode {
  const { _id, status, conversationId, blocked } = application;
  const hired = status === 'hired';
  const secondary = buttonClass({ variant: 'secondary' });
  return (
    <>
      {/* A hire's conversation is created a moment later, so until then the link leads to the inbox. */}
      {(conversationId || (hired && !blocked)) && (
        <ButtonLink
          to={conversationId ? messagingPages.conversation(conversationId) : '/profil/beskeder'}
          variant="secondary"
          icon="message"
        >
          Gå til samtalen
        </ButtonLink>
      )}
      {hired && hasCalendar(application) && (
        <a href={callUrl('GET /api/applications/:id/calendar.ics', { id: _id })} className={secondary}>
          <Icon name="calendar" />
          Føj til kalender
        </a>
      )}
      {(hired || waitingStatuses.includes(status)) && (
        <Button variant="quiet" onClick={onWithdraw} icon="close">
          {hired ? 'Meld fra' : 'Træk tilbage'}
        </Button>
      )}
    </>
  );
}
