import type { OwnApplication } from '@filmhold/contracts/production/calls/applications';
import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../components/action-button.tsx';
import { Quote } from '../../components/entries.tsx';
import { TermsChange } from '../../components/terms-facts.tsx';
import { BusyWarning } from '../busy-warning.tsx';
import styles from './jobs.module.css';

interface Props {
  hire: OwnApplication;
  onDone: (confirmation: string) => void;
}

/** Asks about proposed terms. If the proposal is replaced, the user must confirm having read it before answering. */
export function ProposalQuestion({ hire, onDone }: Props): ReactNode {
  const { _id: id, terms, proposedTerms, proposalId, proposalMessage } = hire;
  const [shownId, setShownId] = useState(proposalId);
  if (!shownId !== !proposalId) setShownId(proposalId);
  if (!terms || !proposedTerms) return null;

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
