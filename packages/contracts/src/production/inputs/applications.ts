import * as z from 'zod';
import { atMost, optionalText, requiredText, text } from '../../common/fields.ts';
import { idsOf } from '../../common/labels.ts';
import * as maxLength from '../../common/max-length.ts';
import { applicationStatuses } from '../labels.ts';
import * as maxCount from '../max-count.ts';
import { resumeInput, webLinkInput } from './links.ts';
import { role } from './role.ts';
import { dayList, termsInput } from './terms.ts';
import { version } from './version.ts';

export const applyBody = z.object({
  productionId: z.string('Produktionen mangler.'),
  position: role('Vælg den stilling, du vil søge.'),
  message: requiredText(maxLength.message, 'Besked er påkrævet.'),
  resume: resumeInput,
  link: webLinkInput.nullish().describe('A link to go with an uploaded CV. A link alone may also be sent as `resume`'),
  contactinfo: requiredText(maxLength.contactInfo, 'Kontaktinformation er påkrævet.'),
  days: dayList.nullish().describe("The position's days that the applicant can do. Null is all"),
});

export const decisionBody = z.object({
  status: z.enum(['received', 'shortlisted', 'hired', 'declined'], 'Vælg en status fra listen.'),
  message: optionalText(maxLength.message).describe('Goes to the applicant with a hire or a decline'),
  expectedStatus: z
    .enum(idsOf(applicationStatuses), 'Vælg en status fra listen.')
    .nullish()
    .describe('The status that the caller saw. 409 `status_changed` if it has since become another than `status`'),
  ...termsInput,
  version,
});

export const oneHire = decisionBody
  .pick({ expectedStatus: true, days: true, pay: true })
  .extend({ applicationId: z.string() });

export const hiresBody = z.object({
  hires: atMost(
    maxCount.hiresAtOnce,
    `Du kan højst hyre ${maxCount.hiresAtOnce} ad gangen.`,
    z.array(oneHire).min(1, 'Vælg mindst én ansøger.'),
  ),
  message: decisionBody.shape.message,
  version,
});

export const withdrawalBody = z.object({
  message: optionalText(maxLength.message).describe("A hire's word to the managers"),
});

export const noteBody = z.object({
  note: optionalText(maxLength.message),
  previousNote: text(maxLength.message)
    .nullish()
    .describe("The note that the caller saw, or ''. 409 `note_changed` if it has since become another than `note`"),
});
