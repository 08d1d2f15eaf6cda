import * as pages from '@filmhold/contracts/production/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { Banner } from '@filmhold/ui/banner.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { ProveAddress } from '@filmhold/web-kit/prove-address.tsx';
import type { ReactNode } from 'react';
import { useOwnOffers } from '../../api/offers.ts';
import { ActionButton } from '../../components/action-button.tsx';
import { Row, Rows } from '../../components/rows.tsx';
import { Section } from '../../components/section.tsx';
import { TermsFacts } from '../../components/terms-facts.tsx';
import { answerBy } from '../../model/offer-wording.ts';

export function OwnOffers(): ReactNode {
  const { data, isError, refetch } = useOwnOffers();
  const [outcome, showOutcome] = useOutcome();
  if (!data) return isError && <ErrorState title="Kunne ikke hente dine tilbud." onRetry={() => void refetch()} />;
  const open = data.offers.filter(({ status }) => status === 'open');
  return (
    <>
      {outcome}
      <ProveAddress>Tilbud, der sendes til din email, står ikke her endnu.</ProveAddress>
      {data.refusesOffers && (
        <Banner>
          <p>Du har sagt nej til at få tilbud.</p>
          <ActionButton
            variant="secondary"
            failed="Kunne ikke gemme dit valg."
            send={() => call('PUT /api/offer-choice', { body: { refusesOffers: false } })}
            onDone={showOutcome}
          >
            Tag imod tilbud igen
          </ActionButton>
        </Banner>
      )}
      {open.length > 0 && (
        <Section id="tilbud" title="Tilbud til dig">
          <Rows label="Tilbud til dig">
            {open.map((offer) => (
              <Row key={offer._id} name={`${roleLabel(offer.role)} på „${offer.productionTitle}“`}>
                <TermsFacts terms={offer.terms} place={offer.place} />
                <p className="user-text">
                  Fra {offer.sender.name}. Svar senest {answerBy(offer)}.
                </p>
                <ButtonLink fit to={pages.offer(offer._id)}>
                  Se og svar
                </ButtonLink>
              </Row>
            ))}
          </Rows>
        </Section>
      )}
    </>
  );
}
