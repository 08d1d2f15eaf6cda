import { Banner } from '@filmhold/ui/banner.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import type { ReactNode } from 'react';
import { ActionButton } from '../../components/action-button.tsx';

export function RefusingOffers({ onDone }: { onDone: (confirmation: string) => void }): ReactNode {
  return (
    <Banner>
      <p>Du har sagt nej til at få tilbud.</p>
      <ActionButton
        variant="secondary"
        failed="Kunne ikke gemme dit valg."
        send={() => call('PUT /api/offer-choice', { body: { refusesOffers: false } })}
        onDone={onDone}
      >
        Tag imod tilbud igen
      </ActionButton>
    </Banner>
  );
}
