import type { Offer } from '@filmhold/contracts/production/calls/offers';
import type { Terms } from '@filmhold/contracts/production/terms';
import { Badge } from '@filmhold/ui/badge.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { type ReactNode, useState } from 'react';
import { useProductionOffers } from '../../api/offers.ts';
import { ActionButton } from '../../components/action-button.tsx';
import { offerState } from '../../model/offer-wording.ts';
import type { PositionScope } from '../../model/staffing.ts';
import { OfferLinkDialog } from '../dialogs/link-dialog.tsx';
import type { TermsValues } from '../terms/terms-values.ts';
import { type Addressee, OfferDialog } from './offer-dialog.tsx';

export interface Asking extends PositionScope {
  /** With these, an offer takes one tap. */
  terms: Terms | undefined;
  /** Without terms, the manager must first settle these in a form. */
  suggested: TermsValues;
}

function useEarlierOffer({ production, position }: PositionScope, person: Addressee | undefined): Offer | undefined {
  const isTheirs = ({ userId, name, email }: Offer): boolean =>
    person?.userId ? userId === person.userId : !userId && name === person?.name && email === person?.email;
  return useProductionOffers(production).data?.find(
    (offer) => person && offer.role === position.role && isTheirs(offer),
  );
}

/** Offers the position to one person. Without a person, or for a guest with no address, it makes a link to send. */
export function AskButton({ person, terms, suggested, ...scope }: Asking & { person?: Addressee }): ReactNode {
  const { production, position } = scope;
  const { role } = position;
  const [outcome, showOutcome] = useOutcome();
  const [isOpen, setIsOpen] = useState(false);
  const [link, setLink] = useState<string>();
  const earlier = useEarlierOffer(scope, person);
  const isAsked = earlier?.status === 'open' || (earlier?.status === 'accepted' && !earlier.hireEnded);
  const isMailed = Boolean(person?.userId ?? person?.email);

  async function send(): Promise<{ message: string }> {
    const { id, version } = production;
    const addressee = person?.userId ? { userId: person.userId } : { name: person?.name, email: person?.email };
    const body = { role, version, ...addressee, ...terms };
    const { url } = await call('POST /api/production/:id/offers', { params: { id }, body });
    if (!isMailed) setLink(url);
    return { message: isMailed ? 'Tilbuddet er sendt.' : '' };
  }

  const button = terms ? (
    <ActionButton variant="secondary" failed="Kunne ikke sende tilbuddet." send={send} onDone={showOutcome}>
      {isMailed ? 'Send tilbud' : 'Lav et link til sms'}
    </ActionButton>
  ) : (
    <Button variant="secondary" onClick={() => setIsOpen(true)}>
      Vælg dage og løn
    </Button>
  );
  return (
    <>
      {outcome || (
        <Actions>
          {!isAsked && button}
          {earlier && <Badge>{offerState(earlier)}</Badge>}
        </Actions>
      )}
      {isOpen && (
        <OfferDialog
          {...scope}
          person={person}
          terms={suggested}
          onDone={showOutcome}
          onClose={() => setIsOpen(false)}
        />
      )}
      {link && (
        <OfferLinkDialog url={link} role={role} contactinfo={person?.contactinfo} onClose={() => setLink(undefined)} />
      )}
    </>
  );
}
