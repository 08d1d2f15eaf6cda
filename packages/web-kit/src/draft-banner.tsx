import { Banner } from '@filmhold/ui/banner.tsx';
import type { ReactNode } from 'react';
import type { FormDraft } from './form-draft.ts';

const texts = {
  unsent: 'Her er din kladde. Den er ikke sendt.',
  unanswered: 'Her er din kladde. Der kom intet svar, da du sendte den, så vi ved ikke, om den kom frem.',
};

interface Props {
  draft: FormDraft;
  /** For what the form holds beside its values, such as a chosen file. */
  onDiscard?: () => void;
  /** Where the user can see whether an unanswered draft arrived. */
  howToCheck?: string;
}

/** Says that a form holds a restored draft, and offers to drop it. */
export function DraftBanner({ draft: { restored, discard }, onDiscard, howToCheck }: Props): ReactNode {
  if (!restored) return null;
  function discardAll(): void {
    discard();
    onDiscard?.();
  }
  return (
    <Banner action={{ label: 'Kassér kladden', onClick: discardAll }}>
      <p>
        {texts[restored]} {restored === 'unanswered' && howToCheck}
      </p>
    </Banner>
  );
}
