import * as z from 'zod';
import { atMost, choice, clearable, day, id, requiredText, text } from '../../common/fields.ts';
import { idsOf } from '../../common/labels.ts';
import * as maxLength from '../../common/max-length.ts';
import { sortedDays } from '../day-lists.ts';
import { visibilities } from '../labels.ts';
import * as maxCount from '../max-count.ts';
import { findRegion, regions } from '../regions.ts';
import { findRole } from '../roles.ts';
import { resumeInput, webLinkInput } from './links.ts';
import { imageInput } from './production.ts';
import { role } from './role.ts';

const BAD_YEAR = 'Skriv årstallet med fire cifre.';

function list<Item extends z.ZodType>(
  item: Item,
  max: number,
  what: string,
): z.ZodType<z.output<Item>[], z.input<Item>[]> {
  return atMost(max, `Du kan højst have ${max} ${what}.`, z.array(item, `Angiv ${what} som en liste.`));
}

const withoutBlanksOrRepeats = <Value>(values: Value[]): Value[] => [...new Set(values)].filter(Boolean);
const yesOrNo = clearable(z.boolean('Svar ja eller nej.'));

const ownCredit = z.object(
  {
    title: requiredText(maxLength.title, 'Skriv en titel.'),
    role: requiredText(maxLength.name, 'Skriv, hvad du lavede.').transform((typed) => findRole(typed)?.id ?? typed),
    year: z
      .union([z.number(), z.string()], BAD_YEAR)
      .transform(Number)
      .pipe(z.int(BAD_YEAR).min(1900, BAD_YEAR).max(2999, BAD_YEAR)),
  },
  'En credit har en titel, et fag og et årstal.',
);

export const NO_ROLE = 'Vælg mindst ét fag, så andre kan finde dig.';

export const profileBody = z.object({
  visibility: clearable(z.enum(idsOf(visibilities), 'Vælg, hvem der må se din profil.')),
  roles: clearable(
    list(role('Vælg et fag fra listen.'), maxCount.profileRoles, 'fag').transform(withoutBlanksOrRepeats),
  ).describe('The main one first'),
  regions: clearable(
    list(
      choice(findRegion, { missing: 'Vælg en region fra listen.', unknown: 'Vælg en region fra listen.' }),
      regions.length,
      'regioner',
    ).transform(withoutBlanksOrRepeats),
  ).describe('None means the whole country'),
  town: clearable(text(maxLength.name)),
  bio: clearable(text(maxLength.profileText)),
  kit: clearable(text(maxLength.profileText)),
  img: clearable(imageInput),
  links: clearable(list(webLinkInput, maxCount.profileLinks, 'links').transform(withoutBlanksOrRepeats)),
  languages: clearable(list(text(maxLength.language), maxCount.languages, 'sprog').transform(withoutBlanksOrRepeats)),
  drivingLicence: yesOrNo,
  ownCar: yesOrNo,
  trainee: yesOrNo,
  contactinfo: clearable(text(maxLength.contactInfo)),
  resume: clearable(resumeInput),
  ownCredits: clearable(list(ownCredit, maxCount.ownCredits, 'credits')),
  hiddenCredits: clearable(list(id, 1000, 'skjulte credits')).describe('The `creditId`s of confirmed ones'),
  busyDays: clearable(
    atMost(
      maxCount.busyDays,
      `Du kan højst markere ${maxCount.busyDays} dage.`,
      z.array(day, 'Angiv dagene som en liste af datoer.').overwrite(sortedDays),
    ),
  ).describe('Saving it confirms the calendar'),
  confirmCalendar: yesOrNo.describe('Confirms the calendar as it is stored'),
});
