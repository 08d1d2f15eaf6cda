import { dayOf, formatDay } from '@filmhold/contracts/common/days';
import type { EventData } from '@filmhold/contracts/events';
import * as pages from '@filmhold/contracts/production/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { describeTerms } from '@filmhold/contracts/production/terms';
import { spellingsOf } from '@filmhold/service-kit/address-spellings';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { MailContent } from '../model/mail-content.ts';
import type { Mail } from '../model/mail.ts';
import { positionOn, quoteOf } from '../model/wording.ts';
import { queueMail } from '../store/queue-mail.ts';
import { voidableBy, voidMails } from '../store/void-mails.ts';

type Made = EventData<'offer.made'>;

/** An address that has an account gets what its account would: nothing while suspended or unsubscribed. */
async function queueForAddressee(
  deps: Deps,
  transaction: Transaction,
  { to, sender, managerIds }: Pick<Made, 'to' | 'sender' | 'managerIds'>,
  mail: Mail,
): Promise<void> {
  const byAddress = { email: { $in: to.email ? spellingsOf(to.email) : [] }, verified: true };
  const userId = to.userId ?? (await deps.recipients.findOne(byAddress, { session: transaction.session }))?._id;
  await queueMail(deps, transaction, {
    ...mail,
    ...(userId ? { userId, choice: 'offers' } : { to: to.email }),
    authorId: sender.userId,
    coAuthorIds: managerIds,
    dependsOn: [sender.userId, ...managerIds.slice(0, 1)],
  });
}

function offerLetter(offer: Made): MailContent {
  const { offerId, productionTitle, role, sender, terms, place, contested, sealed } = offer;
  // It may expire at midnight, which belongs to the next day.
  const lastMoment = new Date(Date.parse(offer.expiresAt) - 1);
  const time = lastMoment.toLocaleTimeString('da-DK', { timeZone: 'Europe/Copenhagen', timeStyle: 'short' });
  return {
    subject: `Tilbud: ${roleLabel(role)} på ${productionTitle}`,
    heading: 'Vil du med på holdet?',
    body: [
      `${sender.name} tilbyder dig stillingen som ${positionOn(offer)}.`,
      [...describeTerms(terms), `Sted: ${place}`].join('\n'),
      ...quoteOf(sender.name, offer.message),
      ...(contested ? ['Flere er spurgt, end der er pladser, så den, der først siger ja, får stillingen.'] : []),
      `Svar senest den ${formatDay(dayOf(lastMoment))} kl. ${time}.`,
    ],
    button: {
      label: 'Se tilbuddet, og svar',
      path: pages.offer(offerId),
      query: sealed && { token: { sealed: sealed.token }, key: { sealed: sealed.key } },
    },
    footnote:
      'Du svarer ikke ved at åbne linket. På tilbuddets side kan du også sige nej til flere tilbud, og blokere eller anmelde afsenderen.',
  };
}

export const mailOffer: EventHandler<Deps, 'offer.made'> = (deps, { type, data }, transaction) =>
  queueForAddressee(deps, transaction, data, { kind: type, letter: offerLetter(data), ...voidableBy(data.offerId) });

export const mailOfferEnded: EventHandler<Deps, 'offer.ended'> = async (deps, event, transaction) => {
  const { offerId, productionTitle, cause } = event.data;
  await voidMails(deps, transaction, offerId, event.occurredAt);
  if (cause === 'replaced') return;
  const why = cause === 'lost' ? 'Stillingen er nu besat eller lukket.' : 'Produktionen har trukket det tilbage.';
  await queueForAddressee(deps, transaction, event.data, {
    kind: event.type,
    letter: {
      subject: `Tilbuddet på ${productionTitle} gælder ikke længere`,
      heading: 'Du behøver ikke holde dagene fri',
      body: [`Du fik et tilbud som ${positionOn(event.data)}. ${why}`],
      button: { label: 'Se andre opslag', path: pages.productions },
    },
  });
};
