import { Button } from '@filmhold/ui/button.tsx';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { takesOffers } from '../../model/staffing.ts';
import { OfferDialog, type OfferDialogProps } from './offer-dialog.tsx';

type Props = Omit<OfferDialogProps, 'onClose'> & Pick<ComponentProps<typeof Button>, 'variant' | 'children'>;

export function OfferButton({ variant = 'quiet', children = 'Tilbyd stillingen', ...offer }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      {takesOffers(offer.production, offer.position) && (
        <Button variant={variant} onClick={() => setOpen(true)}>
          {children}
        </Button>
      )}
      {open && <OfferDialog {...offer} onClose={() => setOpen(false)} />}
    </>
  );
}
