import { Button } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { NextPage } from '@filmhold/ui/show-more.tsx';
import type { OfferToPersonDialogProps } from '@filmhold/web-kit/embedded-components.ts';
import { type ReactNode, useState } from 'react';
import { useOwnPositions } from '../../api/offers.ts';
import { CreateLink } from '../../components/create-link.tsx';
import { takesBookings, UNKNOWN_ROOM } from '../../model/room.ts';
import { positionName, type PositionScope } from '../../model/staffing.ts';
import { type Addressee, OfferDialog } from './offer-dialog.tsx';

interface Props extends Omit<OfferToPersonDialogProps, 'person'> {
  person: Addressee & { roles: string[] };
}

/** Asks which of the user's open positions to offer, and then for the terms. */
export default function OfferToPersonDialog({ person, ...handlers }: Props): ReactNode {
  const [chosen, choose] = useState<PositionScope>();
  if (chosen) return <OfferDialog {...chosen} person={person} {...handlers} />;
  return (
    <Dialog title={`Hvad vil du tilbyde ${person.name}?`} onClose={handlers.onClose}>
      <OpenPositions roles={person.roles} onChoose={choose} />
    </Dialog>
  );
}

interface ListProps {
  roles: string[];
  onChoose: (chosen: PositionScope) => void;
}

function OpenPositions({ roles, onChoose }: ListProps): ReactNode {
  const list = useOwnPositions();
  if (!list.data) return <NotLoaded name="dine stillinger" query={list} />;

  const open = list.data.pages
    .flatMap(({ productions }) => productions)
    .flatMap((production) => production.positions.map((position) => ({ production, position })))
    .filter(({ production, position }) => takesBookings(production, position, UNKNOWN_ROOM))
    .toSorted((one, other) => Number(roles.includes(other.position.role)) - Number(roles.includes(one.position.role)));
  return (
    <>
      {open.map((each) => (
        <Button key={each.production.id + each.position.role} variant="secondary" wide onClick={() => onChoose(each)}>
          <span className="user-text">
            {positionName(each.position)} på „{each.production.title}“
          </span>
        </Button>
      ))}
      <NextPage query={list}>Vis ældre produktioner</NextPage>
      {open.length === 0 && !list.hasNextPage && (
        <EmptyState title="Du har ingen ledige stillinger." action={<CreateLink />} />
      )}
    </>
  );
}
