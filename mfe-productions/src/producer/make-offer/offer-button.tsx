import { Button } from '@filmhold/ui/button.tsx';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useRoom } from '../../api/room.ts';
import { takesBookings } from '../../model/room.ts';
import { hasVacancy } from '../../model/staffing.ts';
import { OfferDialog, type OfferDialogProps } from './offer-dialog.tsx';

type Props = Omit<OfferDialogProps, 'onClose'> & Pick<ComponentProps<typeof Button>, 'variant' | 'children'>;

export function OfferButton({ variant = 'quiet', children, ...offer }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const room = useRoom(offer);
  return (
    <>
      {takesBookings(offer.production, offer.position, room) && (
        <Button variant={variant} onClick={() => setOpen(true)}>
          {children ?? (hasVacancy(offer.position) ? 'Tilbyd stillingen' : 'Spørg en afløser')}
        </Button>
      )}
      {open && <OfferDialog {...offer} onClose={() => setOpen(false)} />}
    </>
  );
}
