import { Button } from '@filmhold/ui/button.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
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
export function DraftNotice({ draft: { restored, discard }, onDiscard, howToCheck }: Props): ReactNode {
  if (!restored) return null;
  return (
    <Notice>
      <p>
        {texts[restored]} {restored === 'unanswered' && howToCheck}
      </p>
      <Button
        variant="secondary"
        onClick={() => {
          discard();
          onDiscard?.();
        }}
      >
        Kassér kladden
      </Button>
    </Notice>
  );
}
