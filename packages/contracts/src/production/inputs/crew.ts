import * as z from 'zod';
import { blankable, optionalText, requiredText, text } from '../../common/fields.ts';
import * as maxLength from '../../common/max-length.ts';
import { fileIdIn } from '../../upload/files.ts';
import { role } from './role.ts';
import { dayList, termsInput } from './terms.ts';
import { version } from './version.ts';

export const memberBody = z.object({
  role: role('Vælg en stilling.'),
  name: requiredText(maxLength.name, 'Skriv personens navn.'),
  contactinfo: optionalText(maxLength.contactInfo),
  ...termsInput,
  version,
});

export const noticeBody = z.object({
  text: requiredText(maxLength.message, 'Skriv en besked til holdet.'),
  file: blankable(
    text(maxLength.link).refine((url) => fileIdIn(url, 'resume'), 'Filen skal være uploadet her på siden.'),
  ),
  days: dayList.nullish().describe('It is then for those who work one of them'),
});
