import { Button } from '@filmhold/ui/button.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import type { ReactNode } from 'react';

export function OutdatedDraft({ onUse }: { onUse: () => void }): ReactNode {
  return (
    <Notice>
      <p>Formularen viser det, du sidst sendte. Du har også en ældre kladde, som ikke er sendt.</p>
      <Button variant="secondary" onClick={onUse}>
        Brug kladdens besked
      </Button>
    </Notice>
  );
}
