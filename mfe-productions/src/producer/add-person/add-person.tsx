import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Button, type ButtonLook } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useCrew } from '../../api/crew.ts';
import { roomIn, takesBookings } from '../../model/room.ts';
import { hasVacancy, placesTaken, type Position, positionName, tallyOf } from '../../model/staffing.ts';
import { formatCount } from '../../model/wording.ts';
import type { DialogHandlers } from '../dialogs/change-dialog.tsx';
import { FindPeopleDialog } from '../make-offer/find-people.tsx';
import { OfferDialog } from '../make-offer/offer-dialog.tsx';
import { PasteCrewDialog } from '../paste-crew/paste-crew-dialog.tsx';
import { GuestDialog } from './guest-dialog.tsx';

const TITLE = 'Tilføj person';

const ways = {
  'Send et tilbud': OfferDialog,
  'Find ledige folk': FindPeopleDialog,
  'Tilføj en gæst': GuestDialog,
};

interface Props extends ButtonLook, Pick<DialogHandlers, 'onDone'> {
  production: Production;
  /** If given, the button is shown only while this position has room. Otherwise the dialog asks for one. */
  position?: Position;
}

/** This is the one way to bring someone onto a crew, other than by hiring an applicant. */
export function AddPersonButton({ production, position, onDone, ...look }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const { data: crew } = useCrew(production, placesTaken(production) > 0);
  const withRoom = (position ? [position] : production.positions).filter((each) =>
    takesBookings(production, each, roomIn(production, each, crew)),
  );
  return (
    <>
      {(!position || withRoom.length > 0) && (
        <Button {...look} onClick={() => setOpen(true)}>
          {TITLE}
        </Button>
      )}
      {open && (
        <AddPerson
          production={production}
          withRoom={withRoom}
          takesSheet={!position && !production.isAdminCreated}
          onDone={onDone}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

interface DialogProps extends DialogHandlers {
  production: Production;
  withRoom: Position[];
  /** A pasted crew brings its own positions, so it needs no room. */
  takesSheet: boolean;
}

function AddPerson({ production, withRoom, takesSheet, ...handlers }: DialogProps): ReactNode {
  const [isPasting, setIsPasting] = useState(false);
  const [role, setRole] = useState<string>();
  // The choice is kept once it is made, so that a form stays open if a colleague fills the position meanwhile.
  const [chosen, choose] = useState<{ role: string; Way: (typeof ways)[keyof typeof ways] }>();
  const chosenPosition = production.positions.find((each) => each.role === chosen?.role);
  if (chosen && chosenPosition) return <chosen.Way production={production} position={chosenPosition} {...handlers} />;
  if (isPasting) return <PasteCrewDialog production={production} {...handlers} />;

  const sheetButton = takesSheet && (
    <Button variant="secondary" onClick={() => setIsPasting(true)}>
      Indsæt fra regneark
    </Button>
  );
  const position = withRoom.find((each) => each.role === role) ?? withRoom.find(hasVacancy) ?? withRoom[0];
  if (!position) {
    return (
      <Dialog title={TITLE} onClose={handlers.onClose}>
        {sheetButton}
        <p>
          Alle stillinger er besat eller lukket.{' '}
          <Link to={pages.editProduction(production.id)}>Tilføj en stilling, eller sæt antallet op</Link>, så er der
          plads til flere.
        </p>
      </Dialog>
    );
  }
  const applicants = tallyOf(position)['kan-hyres'];
  return (
    <Dialog title={TITLE} onClose={handlers.onClose}>
      {sheetButton}
      {takesSheet && <p>Eller tilføj én ad gangen:</p>}
      <SelectField
        label="Stilling"
        options={Object.fromEntries(withRoom.map((each) => [each.role, positionName(each)]))}
        value={position.role}
        onChange={({ target }) => setRole(target.value)}
      />
      <div className="stack">
        {applicants > 0 && (
          <ButtonLink
            to={`${pages.applicants(production.id)}?stilling=${position.role}&vis=kan-hyres`}
            variant="secondary"
            onClick={handlers.onClose}
          >
            Se {formatCount(applicants, 'ansøger', 'ansøgere')}
          </ButtonLink>
        )}
        {Object.entries(ways).map(([label, Way]) => (
          <Button key={label} variant="secondary" onClick={() => choose({ role: position.role, Way })}>
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
