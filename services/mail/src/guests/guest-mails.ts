import type { EventData } from '@filmhold/contracts/events';
import * as pages from '@filmhold/contracts/production/pages';
import { describeTerms } from '@filmhold/contracts/production/terms';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { MailContent } from '../model/mail-content.ts';
import { describeAbsence, positionOn, termsUnder } from '../model/wording.ts';
import { queueForEach } from '../store/queue-mail.ts';
import { pageOf, queueForGuest } from './queue-for-guest.ts';

type Changed = EventData<'guests.changed'>;
type Guest = Changed['guests'][number];

const NOT_EXPECTED = 'Du skal ikke regne med dagene, medmindre produktionen siger andet.';

function letterFor({ change, productionTitle: title, place }: Changed, guest: Guest): MailContent {
  const { role, addedBy, terms, formerTerms, absentDays } = guest;
  const position = positionOn({ role, productionTitle: title });
  const button = { label: 'Se din side', ...pageOf(guest) };
  const letters: Record<Changed['change'], MailContent> = {
    added: {
      subject: `Du er på holdet til ${title}`,
      heading: 'Du er på holdet',
      body: [
        `${addedBy.name} har sat dig på holdet som ${position}.`,
        [...describeTerms(terms), `Sted: ${place}`].join('\n'),
        'På din side ser du produktionens beskeder og callsheets. Du behøver ingen konto, så hold linket for dig selv.',
        'Vi har gemt dit navn, dine kontaktoplysninger, din stilling, dine dage og din løn. Resten af holdet ser kun navn, stilling og dage. På din side kan du få oplysningerne fjernet.',
      ],
      button,
    },
    terms: {
      subject: `Dine dage eller din løn på ${title} er ændret`,
      heading: 'Produktionen har ændret noget',
      body: [
        `Du er på holdet som ${position}.`,
        termsUnder('Nu:', terms),
        ...(formerTerms ? [termsUnder('Før:', formerTerms)] : []),
        'Kontakt produktionen, hvis det ikke er det, I har aftalt.',
      ],
      button,
    },
    absence: {
      subject: `Dit fravær på ${title}`,
      heading: 'Produktionen har rettet dit fravær',
      body: [`Du er på holdet som ${position}.`, describeAbsence('Du', absentDays)],
      button,
    },
    place: {
      subject: `Nyt sted for ${title}`,
      heading: 'Produktionen flytter',
      body: [`Du er på holdet som ${position}, som har fået et nyt sted: ${place}`],
      button,
    },
    removed: {
      subject: `Du er taget af holdet til ${title}`,
      heading: 'Du står ikke længere på holdlisten',
      body: [`Du stod som ${position}. Dit link virker ikke længere.`, NOT_EXPECTED],
    },
    cancelled: {
      subject: `${title} er slettet fra Filmhold`,
      heading: 'Produktionen er slettet',
      body: [`Du stod som ${position}. Dit link og dine oplysninger er slettet med den.`, NOT_EXPECTED],
    },
  };
  return letters[change];
}

/** This is all that a guest is told when the production has gone with its owner's account. */
function namelessCancellation({ terms }: Guest): MailContent {
  return {
    subject: 'En produktion, du var på, er slettet fra Filmhold',
    heading: 'Produktionen er slettet',
    body: [
      'Du stod på holdlisten til en produktion, som nu er slettet.',
      ...describeTerms(terms).slice(0, 1),
      NOT_EXPECTED,
    ],
  };
}

export const mailGuests: EventHandler<Deps, 'guests.changed'> = async (deps, { data, occurredAt }, transaction) => {
  const { change, managerIds } = data;
  const [ownerId = ''] = managerIds;
  for (const guest of data.guests) {
    await queueForGuest(
      deps,
      transaction,
      { guest, occurredAt },
      {
        kind: `guest.${change}`,
        letter: letterFor(data, guest),
        coAuthorIds: managerIds,
        ...(change === 'cancelled'
          ? { ifErased: { userId: ownerId, letter: namelessCancellation(guest) } }
          : { dependsOn: [ownerId] }),
      },
    );
  }
};

export const mailGuestErased: EventHandler<Deps, 'guest.erased'> = (deps, { type, data }, transaction) =>
  queueForEach(deps, transaction, data.hasWorkLeft ? data.managerIds : [], {
    kind: type,
    managerOf: data.productionId,
    dependsOn: data.managerIds.slice(0, 1),
    letter: {
      subject: `En gæst på ${data.productionTitle} har fået sine oplysninger fjernet`,
      heading: 'En gæst får ikke længere beskeder',
      body: [
        `Gæsten står som ${positionOn(data)}. Navn og kontaktoplysninger er fjernet, og pladsen er stadig besat.`,
        'Spørg selv, om personen stadig kommer.',
      ],
      button: { label: 'Se holdet', path: pages.crew(data.productionId) },
    },
  });
