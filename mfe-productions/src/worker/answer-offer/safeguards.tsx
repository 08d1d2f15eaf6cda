import * as pages from '@filmhold/contracts/messaging/pages';
import { buttonClass } from '@filmhold/ui/button.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { LoginLink } from '@filmhold/web-kit/login-link.tsx';
import { useSearchParams } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../components/action-button.tsx';
import ReportDialog from '../../components/report-dialog.tsx';
import { Toolbar, ToolButton, ToolLink } from '../../components/toolbar.tsx';
import styles from '../link-page.module.css';
import type { OfferProps } from './offer-props.ts';

/** Lets the reader of an unwelcome offer refuse more offers, block the sender or report it. */
export function Safeguards({ offer, reader, token }: OfferProps): ReactNode {
  const { _id: offerId, productionId, sender, blocked } = offer;
  const key = useSearchParams()[0].get('key');
  const [outcome, showOutcome] = useOutcome();
  const [reporting, setReporting] = useState(false);

  function refuseMore(): Promise<{ message: string }> {
    return reader === 'addressee'
      ? call('PUT /api/offer-choice', { body: { refusesOffers: true } })
      : call('POST /api/offers/:id/refuse-more', { params: { id: offerId }, body: { key } });
  }

  return (
    <details className={styles.more}>
      <summary>Er tilbuddet uønsket?</summary>
      {outcome}
      <Toolbar>
        {(reader === 'addressee' || key) && (
          <ActionButton variant="quiet" failed="Kunne ikke gemme dit valg." send={refuseMore} onDone={showOutcome}>
            Send mig ikke flere tilbud
          </ActionButton>
        )}
        {reader === 'visitor' && (
          <LoginLink className={buttonClass({ variant: 'quiet' })}>Log ind for at blokere</LoginLink>
        )}
        {reader !== 'visitor' && !blocked && (
          <ActionButton
            variant="quiet"
            failed="Kunne ikke blokere afsenderen."
            question={{
              title: `Vil du blokere ${sender.name}?`,
              text: 'I kan så hverken skrive, søge eller sende tilbud til hinanden.',
              confirmLabel: 'Bloker',
            }}
            send={() => call('POST /api/blocks', { body: { offerId, token } })}
            onDone={showOutcome}
          >
            Bloker afsenderen
          </ActionButton>
        )}
        {blocked && reader !== 'visitor' && <ToolLink to={pages.blocks}>Se dine blokeringer</ToolLink>}
        <ToolButton onClick={() => setReporting(true)}>Anmeld tilbuddet</ToolButton>
      </Toolbar>
      {reporting && (
        <ReportDialog productionId={productionId} offer={{ offerId, token }} onClose={() => setReporting(false)} />
      )}
    </details>
  );
}
