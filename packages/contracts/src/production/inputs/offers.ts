import * as z from 'zod';
import { atMost, blankable, email, optionalText } from '../../common/fields.ts';
import * as maxLength from '../../common/max-length.ts';
import * as maxCount from '../max-count.ts';
import { memberBody, TOO_MANY_GUESTS } from './crew.ts';
import { productionBody } from './production.ts';
import { role } from './role.ts';
import { termsInput } from './terms.ts';
import { version } from './version.ts';

export const offerToken = z.string().nullish().describe('From the offer’s link');

export const offerBody = z.object({
  role: role('Vælg en stilling.'),
  userId: blankable(z.string()).describe('Someone whom the caller knows'),
  email: blankable(email()),
  name: optionalText(maxLength.name).describe('For the managers’ own list'),
  ...termsInput,
  message: optionalText(maxLength.message),
  expiresAt: blankable(
    z.iso.datetime({ offset: true, error: 'Svarfristen skal være et tidspunkt, fx 2031-03-01T12:00:00Z.' }),
  ).describe('By default in 7 days, or before its first day. Never past its last day'),
  version,
});

export const offerList = (list: z.ZodArray<typeof offerBody>): z.ZodType<z.output<typeof list>, z.input<typeof list>> =>
  atMost(maxCount.offersAtOnce, `Du kan højst sende ${maxCount.offersAtOnce} tilbud ad gangen.`, list);

export const productionWithOffersBody = productionBody.safeExtend({
  offers: offerList(z.array(offerBody)),
  members: atMost(maxCount.guestsAtOnce, TOO_MANY_GUESTS, z.array(memberBody)).nullish().describe('The guests'),
});

export const offerAnswerBody = z.object({
  answer: z.enum(['accept', 'decline', 'talk'], 'Vælg, om du siger ja, nej eller vil tale om det.'),
  token: offerToken,
  name: optionalText(maxLength.name).describe('With it, someone who is not logged in accepts as a guest'),
  message: optionalText(maxLength.message),
  contactinfo: optionalText(maxLength.contactInfo),
});
