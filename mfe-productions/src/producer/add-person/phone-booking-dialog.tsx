import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { memberBody } from '@filmhold/contracts/production/inputs/crew';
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
import { termsValuesOf } from '../terms/terms-values.ts';

const schema = memberBody.extend({ days: chosenDays });

interface Props extends DialogHandlers, PositionScope {
  /** If given, the dialog corrects this member instead of adding one. */
  member?: CrewMember;
}

export function PhoneBookingDialog({ production, position, member, ...handlers }: Props): ReactNode {
  const { id } = production;
  const { role } = position;
  const suggested = termsToOffer({ production, position }, useRoom({ production, position }));
  const terms = member ? termsValuesOf({ days: member.days, pay: member.pay ?? null }) : suggested;
  const { version, news } = useSeenTerms(production, [role], terms);
  const [values] = useState({ role, name: member?.name ?? '', contactinfo: member?.contactinfo ?? '', ...terms });

  async function send(typed: z.output<typeof schema>, attempts: AttemptStore): Promise<{ message: string }> {
    const body = { ...typed, version };
    if (member) return call('PUT /api/production/:id/crew/:memberId', { params: { id, memberId: member._id }, body });
    await call('POST /api/production/:id/crew', { params: { id }, body, attempts });
    return { message: `${body.name} er på holdet.` };
  }

  return (
    <ChangeDialog
      {...handlers}
      title={`Booket på telefon: ${positionName(position)}`}
      consequence="Personen fylder en plads og står på holdlisten, men får ingen mails fra Filmhold."
      submitLabel={member ? 'Gem' : 'Sæt på holdet'}
      failed="Kunne ikke gemme personen."
      schema={schema}
      defaultValues={values}
      draftKey={`member:${id}:${member?._id ?? role}`}
      draftBase={values}
      changes={news}
      send={send}
    >
      <PersonFields />
      <TermsFields production={production} position={position} held={member?.days} />
    </ChangeDialog>
  );
}

function PersonFields(): ReactNode {
  const field = useFields<{ name: string; contactinfo: string }>();
  return (
    <>
      <TextField label="Navn" autoComplete="off" {...field('name')} />
      <TextField label="Telefon eller email" optional autoComplete="off" {...field('contactinfo')} />
    </>
  );
}
