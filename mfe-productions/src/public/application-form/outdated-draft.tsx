import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import type { ReactNode } from 'react';

export function OutdatedDraft({ onUse }: { onUse: () => void }): ReactNode {
  return (
    <Banner>
      <p>Formularen viser det, du sidst sendte. Du har også en ældre kladde, som ikke er sendt.</p>
      <Button variant="secondary" onClick={onUse}>
        Brug kladdens besked
      </Button>
    </Banner>
  );
}
