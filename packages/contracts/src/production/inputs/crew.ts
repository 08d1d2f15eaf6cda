import * as z from 'zod';
import { atMost, blankable, clearable, email, optionalText, requiredText, text } from '../../common/fields.ts';
import * as maxLength from '../../common/max-length.ts';
import { fileIdIn } from '../../upload/files.ts';
import * as maxCount from '../max-count.ts';
import { role } from './role.ts';
import { dayList, termsInput } from './terms.ts';
import { version } from './version.ts';

export const memberBody = z.object({
  role: role('Vælg en stilling.'),
  name: requiredText(maxLength.name, 'Skriv personens navn.'),
  email: clearable(email()).describe('The guest is mailed their link, their notices and any change of their terms'),
  phone: optionalText(maxLength.name).describe('Kept as typed, at the front of `contactinfo`'),
  contactinfo: optionalText(maxLength.contactInfo),
  ...termsInput,
  version,
});

export const TOO_MANY_GUESTS = `Du kan højst tilføje ${maxCount.guestsAtOnce} personer ad gangen.`;
const NO_GUESTS = 'Tilføj mindst én person.';

export const membersBody = z.object({
  members: atMost(maxCount.guestsAtOnce, TOO_MANY_GUESTS, z.array(memberBody, NO_GUESTS).min(1, NO_GUESTS)),
});

export const absenceBody = z.object({
  days: dayList.describe('All the days of absence. An empty list takes it back'),
  message: clearable(text(maxLength.reason)).describe('Left out, an earlier one stays while one of its days does'),
});

export const guestToken = z.string('Linket er ufuldstændigt.').describe('From the guest’s link');

export const confirmationBody = z
  .object({
    token: guestToken.nullish(),
    memberId: z.string().nullish().describe('A manager confirms for this member of the crew'),
  })
  .optional();

export const noticeBody = z.object({
  text: requiredText(maxLength.message, 'Skriv en besked til holdet.'),
  file: blankable(
    text(maxLength.link).refine((url) => fileIdIn(url, 'resume'), 'Filen skal være uploadet her på siden.'),
  ),
  days: dayList.nullish().describe('It is then for those who work one of them'),
});
