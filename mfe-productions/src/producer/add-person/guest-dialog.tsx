import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { memberBody } from '@filmhold/contracts/production/inputs/crew';
import { EmailField } from '@filmhold/ui/address-fields.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useFields } from '@filmhold/web-kit/form.ts';
import type { AttemptStore } from '@filmhold/web-kit/send-write.ts';
import { type ReactNode, useState } from 'react';
import * as z from 'zod';
import { useRoom } from '../../api/room.ts';
import { positionName, type PositionScope } from '../../model/staffing.ts';
import { ChangeDialog, type DialogHandlers } from '../dialogs/change-dialog.tsx';
import { useSeenTerms } from '../dialogs/use-seen-version.tsx';
import { chosenDays, termsToOffer } from '../terms/suggested-terms.ts';
import { TermsFields } from '../terms/terms-fields.tsx';
import { type TermsValues, termsValuesOf } from '../terms/terms-values.ts';

const schema = memberBody.extend({ days: chosenDays });

interface Props extends DialogHandlers, PositionScope {
  /** If given, the dialog corrects this guest instead of adding one. */
  member?: CrewMember;
  /** A new guest starts with these terms, and not with the position's. */
  terms?: TermsValues;
}

export function GuestDialog({ production, position, member, terms: given, ...handlers }: Props): ReactNode {
  const { id } = production;
  const { role } = position;
  const suggested = termsToOffer({ production, position }, useRoom({ production, position }));
  const terms = member ? termsValuesOf({ days: member.days, pay: member.pay ?? null }) : (given ?? suggested);
  const { version, news } = useSeenTerms(production, [role], terms);
  const [values] = useState({
    role,
    name: member?.name ?? '',
    contactinfo: member?.contactinfo ?? '',
    email: member?.email ?? '',
    ...terms,
  });

  async function send(typed: z.output<typeof schema>, attempts: AttemptStore): Promise<{ message: string }> {
    const body = { ...typed, version };
    if (member) return call('PUT /api/production/:id/crew/:memberId', { params: { id, memberId: member._id }, body });
    return call('POST /api/production/:id/crew', { params: { id }, body, attempts });
  }

  return (
    <ChangeDialog
      {...handlers}
      title={`Gæst: ${positionName(position)}`}
      consequence="En gæst er på holdet uden en profil, og ser sine dage, sin løn og jeres beskeder på et privat link."
      submitLabel={member ? 'Gem' : 'Sæt på holdet'}
      failed="Kunne ikke gemme personen."
      schema={schema}
      defaultValues={values}
      draftKey={`member:${id}:${member?._id ?? role}`}
      draftBase={values}
      changes={news}
      send={send}
    >
      {!member?.detailsRemoved && <PersonFields />}
      <TermsFields production={production} position={position} held={member?.days} />
    </ChangeDialog>
  );
}

function PersonFields(): ReactNode {
  const field = useFields<{ name: string; contactinfo: string; email: string }>();
  return (
    <>
      <TextField label="Navn" autoComplete="off" {...field('name')} />
      <TextField label="Telefon" optional autoComplete="off" {...field('contactinfo')} />
      <EmailField
        optional
        hint="Så sender vi linket, beskeder og ændringer på mail."
        autoComplete="off"
        {...field('email')}
      />
    </>
  );
}
