import * as pages from '@filmhold/contracts/auth/pages';
import type { Report } from '@filmhold/contracts/production/calls/reports';
import * as productionPages from '@filmhold/contracts/production/pages';
import { formatDateAndTime } from '@filmhold/ui/dates.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { Entry, Quote } from '../../components/entries.tsx';

const states = {
  open: undefined,
  closed: 'Opslaget er lukket.',
  hidden: 'Opslaget er skjult, fordi producenten er suspenderet.',
  deleted: 'Opslaget er slettet.',
};

const outcomes = {
  removed: 'Opslaget blev fjernet',
  dismissed: 'Anmeldelsen blev afvist',
  'deleted-by-owner': 'Producenten slettede selv opslaget',
};

export function ReportEntry({ report, actions }: { report: Report; actions: ReactNode }): ReactNode {
  const { productionId, productionTitle, productionState, ownerId, reason, name, email, createdAt } = report;
  const path = productionState === 'deleted' ? undefined : productionPages.production(productionId);
  return (
    <Entry
      label={`${productionTitle}, anmeldt af ${name}`}
      title={path ? <Link to={path}>{productionTitle}</Link> : productionTitle}
      actions={actions}
    >
      <Quote by={`${name} · ${email} · ${formatDateAndTime(createdAt)}`}>{reason}</Quote>
      {report.offer && (
        <Quote
          by={
            <Link to={`${pages.adminUsers}?q=${report.offer.sender.userId}`}>
              Det anmeldte tilbud, fra {report.offer.sender.name}
            </Link>
          }
        >
          {report.offer.message || '(Uden besked)'}
        </Quote>
      )}
      {report.decision && <Decision {...report.decision} />}
      <p>
        {states[productionState]}{' '}
        {path && (
          <>
            <Link to={path}>Se opslaget</Link> ·{' '}
          </>
        )}
        <Link to={`${pages.adminUsers}?q=${ownerId}`}>Se producentens profil</Link>
      </p>
    </Entry>
  );
}

function Decision({ at, outcome, reason }: NonNullable<Report['decision']>): ReactNode {
  const summary = `${outcome ? outcomes[outcome] : 'Afgjort'} ${formatDateAndTime(at)}`;
  return reason && outcome !== 'deleted-by-owner' ? <Quote by={summary}>{reason}</Quote> : <p>{summary}.</p>;
}
