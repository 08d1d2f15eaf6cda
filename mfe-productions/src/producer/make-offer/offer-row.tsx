import type { Offer } from '@filmhold/contracts/production/calls/offers';
import type { OfferStatus } from '@filmhold/contracts/production/labels';
import * as pages from '@filmhold/contracts/production/pages';
import { Badge } from '@filmhold/ui/badge.tsx';
import { Banner } from '@filmhold/ui/banner.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useMutation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { ActionButton } from '../../components/action-button.tsx';
import { Quote } from '../../components/entries.tsx';
import { Row } from '../../components/rows.tsx';
import { TermsFacts } from '../../components/terms-facts.tsx';
import { Toolbar, ToolButton, ToolLink } from '../../components/toolbar.tsx';
import { answerBy, offerState } from '../../model/offer-wording.ts';
import { LinkDialog } from './link-dialog.tsx';

const tones: Partial<Record<OfferStatus, 'accent'>> = { declined: 'accent', expired: 'accent' };

/** Shows an offer as the production's managers see it. */
export function OfferRow({ offer, onDone }: { offer: Offer; onDone: (confirmation: string) => void }): ReactNode {
  const { _id: id, role, status, talking, email, answerMessage, productionId } = offer;
  const name = offer.name || email || 'Link uden navn';
  const link = useMutation({ mutationFn: () => call('GET /api/offers/:id/link', { params: { id } }) });
  const badge = <Badge tone={tones[status]}>{offerState(offer)}</Badge>;
  return (
    <Row name={name} badges={badge}>
      {answerMessage && <Quote by={name}>{answerMessage}</Quote>}
      {status === 'open' && (
        <>
          <TermsFacts terms={offer.terms} />
          <p className="user-text">
            {name !== email && email && `${email} · `}Svarfrist {answerBy(offer)}
            {offer.changedTerms && '. Et ja følges af et forslag med jeres senere ændringer.'}
          </p>
          <Toolbar>
            {talking && (
              <ToolLink to={`${pages.applicants(productionId)}?stilling=${role}`}>Se ansøgning og samtale</ToolLink>
            )}
            <ToolButton busy={link.isPending} onClick={() => link.mutate()}>
              Vis link
            </ToolButton>
            <ActionButton
              variant="quiet"
              failed="Kunne ikke trække tilbuddet tilbage."
              question={{
                title: `Vil du trække tilbuddet til ${name} tilbage?`,
                text: offer.userId || email ? 'Personen får besked.' : 'Linket viser derefter, at det ikke gælder.',
                confirmLabel: 'Træk tilbuddet tilbage',
              }}
              send={() => call('DELETE /api/offers/:id', { params: { id } })}
              onDone={onDone}
            >
              Træk tilbage
            </ActionButton>
          </Toolbar>
        </>
      )}
      {link.isError && <Banner tone="error">Kunne ikke hente linket.</Banner>}
      {link.data && <LinkDialog url={link.data.url} role={role} onClose={link.reset} />}
    </Row>
  );
}
