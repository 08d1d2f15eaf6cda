import { endOfDay } from '@filmhold/contracts/common/days';
import { clearable, day } from '@filmhold/contracts/common/fields';
import { idsOf } from '@filmhold/contracts/common/labels';
import { invitationBody } from '@filmhold/contracts/production/inputs/managing';
import { offerBody } from '@filmhold/contracts/production/inputs/offers';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { EmailField } from '@filmhold/ui/address-fields.tsx';
import { Banner } from '@filmhold/ui/banner.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useFields } from '@filmhold/web-kit/form.ts';
import type { AttemptStore } from '@filmhold/web-kit/send-write.ts';
import { type ReactNode, useRef, useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import { useContacts } from '../../api/offers.ts';
import { useRoom } from '../../api/room.ts';
import { hasPassed } from '../../model/has-passed.ts';
import { positionName, type PositionScope } from '../../model/staffing.ts';
import { DayField } from '../day-field.tsx';
import { ChangeDialog, type DialogHandlers } from '../dialogs/change-dialog.tsx';
import { OfferLinkDialog } from '../dialogs/link-dialog.tsx';
import { MessageField } from '../dialogs/message-field.tsx';
import { useSeenTerms } from '../dialogs/use-seen-version.tsx';
import { chosenDays, termsToOffer } from '../terms/suggested-terms.ts';
import { TermsFields } from '../terms/terms-fields.tsx';
import type { TermsValues } from '../terms/terms-values.ts';
import { ContactChoices } from './contact-choices.tsx';

const ways = { known: 'En fra Mine folk', email: 'En emailadresse', link: 'Et link, jeg selv sender på sms' };
type Way = keyof typeof ways;

const schema = offerBody
  .pick({ name: true, pay: true, message: true })
  .extend({
    days: chosenDays,
    way: z.enum(idsOf(ways)),
    userIds: z.array(z.string()),
    lastDay: clearable(day),
    email: z.string(),
  })
  .superRefine(({ way, userIds, email, lastDay }, context) => {
    function refuse(field: string, message: string | undefined): void {
      if (message) context.addIssue({ code: 'custom', path: [field], message });
    }
    if (way === 'known' && userIds.length === 0) refuse('userIds', 'Vælg mindst én person.');
    if (way === 'email') refuse('email', invitationBody.safeParse({ email }).error?.issues[0]?.message);
    if (hasPassed(lastDay ?? null)) refuse('lastDay', 'Svarfristen er allerede overskredet.');
  });

/** An earlier guest has no `userId`, so their offer goes to their address, or as a link. */
export interface Addressee {
  userId?: string;
  name: string;
  email?: string;
  contactinfo?: string;
}

function addresseeValues(person: Addressee | undefined): { way: Way; userIds: string[]; email: string; name: string } {
  if (!person || person.userId)
    return { way: 'known', userIds: person?.userId ? [person.userId] : [], email: '', name: '' };
  return { way: person.email ? 'email' : 'link', userIds: [], email: person.email ?? '', name: person.name };
}

export interface OfferDialogProps extends DialogHandlers, PositionScope {
  /** If no person is given, the form asks who the offer is for. */
  person?: Addressee;
  /** The form starts with these terms, and not with the position's. */
  terms?: TermsValues;
}

export function OfferDialog(props: OfferDialogProps): ReactNode {
  const { production, position, person, onDone, onClose } = props;
  const { role } = position;
  const params = { id: production.id };
  const suggested = termsToOffer({ production, position }, useRoom({ production, position }));
  const [terms] = useState(props.terms ?? suggested);
  const { version, news } = useSeenTerms(production, [role], suggested);
  const link = useRef<string>(undefined);
  const [madeLink, setMadeLink] = useState<string>();

  async function send(typed: z.output<typeof schema>, attempts: AttemptStore): Promise<{ message: string }> {
    const { way, userIds, email, name, lastDay, days, pay, message } = typed;
    const offer = {
      role,
      days,
      pay,
      message,
      version,
      expiresAt: lastDay ? endOfDay(lastDay).toISOString() : undefined,
    };
    if (way === 'known') {
      const body = { offers: userIds.map((userId) => ({ ...offer, userId })) };
      await call('POST /api/production/:id/offers/batch', { params, body, attempts });
      return { message: userIds.length === 1 ? 'Tilbuddet er sendt.' : `${userIds.length} tilbud er sendt.` };
    }
    const body = { ...offer, name, email: way === 'email' ? email : undefined };
    const { url } = await call('POST /api/production/:id/offers', { params, body, attempts });
    if (way === 'link') link.current = url;
    return { message: 'Tilbuddet er sendt.' };
  }

  if (madeLink)
    return <OfferLinkDialog url={madeLink} role={role} contactinfo={person?.contactinfo} onClose={onClose} />;
  return (
    <ChangeDialog
      title={
        person ? `Tilbyd ${person.name} stillingen som ${positionName(position)}` : `Tilbyd: ${positionName(position)}`
      }
      consequence="Den, der siger ja, er hyret på disse vilkår."
      submitLabel="Send tilbud"
      failed="Kunne ikke sende tilbuddet."
      schema={schema}
      defaultValues={{ ...addresseeValues(person), ...terms, message: '', lastDay: '' }}
      draftKey={`offer:${production.id}:${role}:${person?.userId ?? person?.name ?? ''}`}
      draftBase={terms}
      changes={news}
      send={send}
      onDone={(confirmation) => (link.current ? setMadeLink(link.current) : onDone(confirmation))}
      onClose={() => link.current ?? onClose()}
    >
      {!person?.userId && <AddresseeFields production={production} role={role} />}
      <OfferedTerms production={production} position={position} person={person} />
      <MessageField label="Besked" rows={3} />
      <DayField
        name="lastDay"
        label="Svarfrist"
        hint="Ellers gælder tilbuddet i 7 dage, og udløber før sin første dag."
      />
    </ChangeDialog>
  );
}

function OfferedTerms({ person, ...scope }: Pick<OfferDialogProps, 'production' | 'position' | 'person'>): ReactNode {
  const [way, userIds] = useWatch<{ way: Way; userIds: string[] }, ['way', 'userIds']>({ name: ['way', 'userIds'] });
  const chosen = useContacts(!person?.userId).data?.contacts.filter(
    ({ userId }) => way === 'known' && userIds.includes(userId),
  );
  return (
    <TermsFields {...scope} people={person?.userId ? [{ userId: person.userId, name: person.name }] : chosen}>
      {({ days }) =>
        days.some(hasPassed) && <Banner tone="warning">Dage, der er passeret, kommer ikke med i tilbuddet.</Banner>
      }
    </TermsFields>
  );
}

function AddresseeFields({ production, role }: { production: Production; role: string }): ReactNode {
  const field = useFields<{ way: Way; email: string; name: string }>();
  const way = useWatch<{ way: Way }, 'way'>({ name: 'way' });
  return (
    <>
      <SelectField label="Til" options={ways} {...field('way')} />
      {way === 'known' && <ContactChoices production={production} role={role} />}
      {way === 'email' && <EmailField autoComplete="off" {...field('email')} />}
      {way !== 'known' && (
        <TextField label="Navn" optional hint="Så I kan se, hvem I har spurgt." autoComplete="off" {...field('name')} />
      )}
    </>
  );
}
