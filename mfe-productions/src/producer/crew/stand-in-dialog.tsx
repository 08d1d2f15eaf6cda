import type { Day } from '@filmhold/contracts/common/days';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { type ReactNode, useState } from 'react';
import { Toolbar, ToolButton } from '../../components/toolbar.tsx';
import type { PositionScope } from '../../model/staffing.ts';
import { GuestDialog } from '../add-person/guest-dialog.tsx';
import type { DialogHandlers } from '../dialogs/change-dialog.tsx';
import { FindPeopleDialog } from '../make-offer/find-people.tsx';
import { OfferDialog } from '../make-offer/offer-dialog.tsx';
import { payValuesOf } from '../terms/terms-values.ts';

const otherWays = { 'Andre vilkår eller email': OfferDialog, 'Tilføj en gæst': GuestDialog };

/** Someone has left these days in this role. */
export interface Need {
  role: string;
  days: Day[];
  /** The person, if they are still on the crew. */
  absentee?: CrewMember;
}

/** A position that was added for guests states no pay, so a stand-in is then offered the absent person's day rate. */
export function StandInDialog({ need, ...props }: PositionScope & DialogHandlers & { need: Need }): ReactNode {
  const [chosen, choose] = useState<{ Way: (typeof otherWays)[keyof typeof otherWays] }>();
  const { days, absentee } = need;
  const pay = props.position.pay ?? (absentee?.pay?.unit === 'dag' ? absentee.pay : null);
  if (chosen) return <chosen.Way {...props} terms={days.length > 0 ? { days, pay: payValuesOf(pay) } : undefined} />;
  return (
    <FindPeopleDialog {...props} standIn={{ days, pay }}>
      <Toolbar>
        {Object.entries(otherWays).map(([label, Way]) => (
          <ToolButton key={label} onClick={() => choose({ Way })}>
            {label}
          </ToolButton>
        ))}
      </Toolbar>
    </FindPeopleDialog>
  );
}
