import type { Offer } from '@filmhold/contracts/production/calls/offers';
import * as pages from '@filmhold/contracts/production/pages';
import { Banner } from '@filmhold/ui/banner.tsx';
import { UserText } from '@filmhold/ui/linked-text.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { Link, useMutation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { ActionButton } from '../../components/action-button.tsx';
import { ToolButton } from '../../components/toolbar.tsx';
import { answerBy, offerState } from '../../model/offer-wording.ts';
import { OfferLinkDialog } from '../dialogs/link-dialog.tsx';
import { type RowScope, TableRow } from './table.tsx';

interface Props {
  offer: Offer;
  onDone: (confirmation: string) => void;
}

const addresseeOf = ({ name, email }: Offer): string => name || email || 'Link uden navn';

/** Shows an offer as the production's managers see it. */
export function OfferRow({ offer, onDone, ...scope }: Props & RowScope): ReactNode {
  const { email, answerMessage, terms, changedTerms } = offer;
  const isOpen = offer.status === 'open';
  const status = (
    <>
      <strong>Tilbud: {offerState(offer)}</strong>
      {isOpen && <p className="muted">Svarfrist {answerBy(offer)}</p>}
      {changedTerms && <p className="muted">Et ja følges af et forslag med jeres senere ændringer.</p>}
      {answerMessage && <UserText text={`„${answerMessage}“`} />}
    </>
  );
  return (
    <TableRow
      {...scope}
      name={addresseeOf(offer)}
      contact={offer.name ? email : undefined}
      status={status}
      {...terms}
      markOn={(day) =>
        isOpen &&
        terms.days.includes(day) && (
          <span title="Tilbudt" aria-hidden="true">
            ○
          </span>
        )
      }
      actions={isOpen && <OfferActions offer={offer} onDone={onDone} />}
    />
  );
}

function OfferActions({ offer, onDone }: Props): ReactNode {
  const { _id: id, role, talking, userId, email, productionId } = offer;
  const link = useMutation({ mutationFn: () => call('GET /api/offers/:id/link', { params: { id } }) });
  return (
    <>
      {talking && <Link to={`${pages.applicants(productionId)}?stilling=${role}`}>Se ansøgning og samtale</Link>}
      <ToolButton busy={link.isPending} onClick={() => link.mutate()}>
        Vis link
      </ToolButton>
      <ActionButton
        variant="quiet"
        failed="Kunne ikke trække tilbuddet tilbage."
        question={{
          title: `Vil du trække tilbuddet til ${addresseeOf(offer)} tilbage?`,
          text: userId || email ? 'Personen får besked.' : 'Linket viser derefter, at det ikke gælder.',
          confirmLabel: 'Træk tilbuddet tilbage',
        }}
        send={() => call('DELETE /api/offers/:id', { params: { id } })}
        onDone={onDone}
      >
        Træk tilbage
      </ActionButton>
      {link.isError && <Banner tone="error">Kunne ikke hente linket.</Banner>}
      {link.data && <OfferLinkDialog url={link.data.url} role={role} onClose={link.reset} />}
    </>
  );
}
