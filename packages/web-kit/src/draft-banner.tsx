import { Banner } from '@filmhold/ui/banner.tsx';
import { formatDateAndTime } from '@filmhold/ui/dates.ts';
import type { ReactNode } from 'react';
import type { FormDraft } from './form-draft.ts';

const texts = {
  unsent: 'Her er din kladde. Den er ikke sendt.',
  unanswered: 'Her er din kladde. Der kom intet svar, da du sendte den, så vi ved ikke, om den kom frem.',
};

interface Props {
  draft: FormDraft;
  /** For what the form holds beside its values, such as a chosen file. It is also called when another draft is shown. */
  onDiscard?: () => void;
  /** Where the user can see whether an unanswered draft arrived. */
  howToCheck?: string;
}

/** Says that a form holds a restored draft, and offers to drop it. Any other draft for the form is offered too. */
export function DraftBanner({ draft: { restored, others, discard }, onDiscard, howToCheck }: Props): ReactNode {
  const clearingFirst = (act: () => void) => (): void => {
    onDiscard?.();
    act();
  };
  return (
    <>
      {restored && (
        <Banner action={{ label: 'Kassér kladden', onClick: clearingFirst(discard) }}>
          <p>
            {texts[restored]} {restored === 'unanswered' && howToCheck}
          </p>
        </Banner>
      )}
      {others.map(({ savedAt, show }, index) => (
        // The index keeps the focus on the button while two drafts change places.
        <Banner key={index} tone="warning" action={{ label: 'Vis den kladde', onClick: clearingFirst(show) }}>
          <p>Du har også en kladde fra {formatDateAndTime(savedAt)}, som ikke er sendt.</p>
        </Banner>
      ))}
    </>
  );
}
