import type { EventData } from '@filmhold/contracts/events';
import * as pages from '@filmhold/contracts/production/pages';
import { guestAddressId } from '@filmhold/service-kit/address-id';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { Link, MailContent } from '../model/mail-content.ts';
import type { Mail } from '../model/mail.ts';
import { queueMail } from '../store/queue-mail.ts';
import { ensureGuestSubscription } from '../store/subscriptions.ts';
import { voidMails } from '../store/void-mails.ts';

export type MailedGuest = NonNullable<EventData<'notice.posted'>['guests']>[number];

const linkKey = (memberId: string, addressId: string): string => `${memberId}:${addressId}`;

export function pageOf({ sealedToken }: MailedGuest): Link {
  return { path: pages.guest, query: { token: sealedToken && { sealed: sealedToken } } };
}

/** A guest has agreed to nothing, so every mail says why they get it. */
function withOrigin(letter: MailContent, { addedBy }: MailedGuest): MailContent {
  const origin = `Du får denne mail, fordi ${addedBy.name} har sat dig på holdlisten på Filmhold. Med linket herunder kan du stoppe alle mails til dig som gæst.`;
  return { ...letter, footnote: [letter.footnote, origin].filter(Boolean).join(' ') };
}

/** This is the one way to mail a guest. A mail that holds their link is dropped if that link ends first. */
export async function queueForGuest(
  deps: Deps,
  transaction: Transaction,
  { guest, occurredAt }: { guest: MailedGuest; occurredAt: string },
  mail: Mail,
): Promise<void> {
  const key = linkKey(guest.memberId, guestAddressId(guest.email));
  await ensureGuestSubscription(deps, transaction, guest.email);
  await queueMail(deps, transaction, {
    ...mail,
    to: guest.email,
    choice: 'crewNotices',
    letter: withOrigin(mail.letter, guest),
    invitation: mail.letter.button && { key, invitedAt: new Date(occurredAt) },
  });
}

export const dropGuestMails: EventHandler<Deps, 'guest.link-ended'> = (deps, { data, occurredAt }, transaction) =>
  voidMails(deps, transaction, linkKey(data.memberId, data.addressId), occurredAt);
