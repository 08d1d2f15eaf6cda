import type { OwnApplication } from '@filmhold/contracts/production/calls/applications';
import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import * as pages from '@filmhold/contracts/production/pages';
import type { Terms } from '@filmhold/contracts/production/terms';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../components/action-button.tsx';
import { Quote } from '../../components/entries.tsx';
import { NoticeList } from '../../components/notice-list.tsx';
import { TermsChange, TermsFacts } from '../../components/terms-facts.tsx';
import { Toolbar } from '../../components/toolbar.tsx';
import { BusyWarning } from '../busy-warning.tsx';
import { NextSteps } from '../my-applications/application-entry.tsx';
import { WithdrawDialog } from '../my-applications/withdraw-dialog.tsx';
import styles from './job-entry.module.css';

export type Job = OwnApplication & { terms: Terms };

interface Props {
  job: Job;
  onDone: (confirmation: string) => void;
}

export function JobEntry({ job, onDone }: Props): ReactNode {
  const { _id: id, productionId, productionTitle, positionLabel, terms, place, sharesContact } = job;
  const production = { id: productionId, canManage: false };
  const [withdrawing, setWithdrawing] = useState(false);
  const [outcome, showOutcome] = useOutcome();
  return (
    <article aria-label={`${positionLabel} på ${productionTitle}`} className={styles.job}>
      <header>
        <p className="eyebrow">{positionLabel}</p>
        <h2 className="subheading user-text">
          <Link to={pages.production(productionId)}>{productionTitle}</Link>
        </h2>
      </header>
      <TermsFacts terms={terms} place={place} />
      {outcome}
      <ProposalQuestion job={job} onDone={showOutcome} />
      <NoticeList production={production} brief />
      <Actions>
        <ButtonLink to={pages.crew(productionId)} variant="secondary" icon="user">
          Hold og beskeder
        </ButtonLink>
        <NextSteps application={job} onWithdraw={() => setWithdrawing(true)} />
      </Actions>
      <Toolbar>
        <ActionButton
          variant="quiet"
          failed="Kunne ikke gemme dit valg."
          send={() =>
            call('PUT /api/applications/:id/sharing', {
              params: { id },
              body: { sharesContact: !sharesContact },
            })
          }
          onDone={showOutcome}
        >
          {sharesContact ? 'Skjul min kontaktinformation for holdet' : 'Del min kontaktinformation med holdet'}
        </ActionButton>
      </Toolbar>
      {withdrawing && <WithdrawDialog application={job} onWithdrawn={onDone} onClose={() => setWithdrawing(false)} />}
    </article>
  );
}

/** Asks about proposed terms. If the proposal is replaced, the user must confirm having read it before answering. */
function ProposalQuestion({ job, onDone }: Props): ReactNode {
  const { _id: id, terms, proposedTerms, proposalId, proposalMessage } = job;
  const [shownId, setShownId] = useState(proposalId);
  if (!shownId !== !proposalId) setShownId(proposalId);
  if (!proposedTerms) return null;

  const answer = (accept: boolean, label: string): ReactNode => (
    <ActionButton
      variant={accept ? 'primary' : 'secondary'}
      failed="Kunne ikke sende dit svar."
      send={() => call('POST /api/applications/:id/terms/answer', { params: { id }, body: { accept, proposalId } })}
      onDone={onDone}
    >
      {label}
    </ActionButton>
  );
  return (
    <Banner tone="warning">
      <p>
        <strong>Produktionen foreslår nye vilkår.</strong> Det aftalte gælder, til du siger ja.
      </p>
      <div className={styles.change}>
        <TermsChange from={terms} to={proposedTerms} />
        {proposalMessage && <Quote by="Fra produktionen">{proposalMessage}</Quote>}
        <BusyWarning days={daysNotIn(proposedTerms.days, terms.days)} />
      </div>
      {shownId === proposalId ? (
        <Actions>
          {answer(true, 'Ja til de nye vilkår')}
          {answer(false, 'Nej, behold de gamle')}
        </Actions>
      ) : (
        <>
          <p>Forslaget er lige blevet ændret. Læs det igen, før du svarer.</p>
          <Button variant="secondary" onClick={() => setShownId(proposalId)}>
            Jeg har læst det nye forslag
          </Button>
        </>
      )}
    </Banner>
  );
}
