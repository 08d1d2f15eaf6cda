import * as z from 'zod';
import { atMost, optionalText, requiredText, text } from '../../common/fields.ts';
import { idsOf } from '../../common/labels.ts';
import * as maxLength from '../../common/max-length.ts';
import { applicationStatuses } from '../labels.ts';
import * as maxCount from '../max-count.ts';
import { resumeInput, webLinkInput } from './links.ts';
import { requirementList } from './requirements.ts';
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
  has: requirementList
    .nullish()
    .describe('What the applicant has. Null is not asked, and an update that omits it keeps the earlier answer'),
  asked: requirementList
    .nullish()
    .describe('With `has`: what the applicant was asked about. By default, what the position requires now'),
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

const NO_APPLICANTS = 'Vælg mindst én ansøger.';

export const hiresBody = z.object({
  hires: atMost(
    maxCount.hiresAtOnce,
    `Du kan højst hyre ${maxCount.hiresAtOnce} ad gangen.`,
    z.array(oneHire).min(1, NO_APPLICANTS),
  ),
  message: decisionBody.shape.message,
  version,
});

const oneDecline = z.object(
  {
    applicationId: z.string(NO_APPLICANTS),
    expectedStatus: z.enum(['received', 'shortlisted'], 'Kun ansøgere, der venter på svar, kan få afslag her.'),
  },
  NO_APPLICANTS,
);

export const declineLackingBody = z.object({
  declines: atMost(
    maxCount.declinesAtOnce,
    `Du kan højst give ${maxCount.declinesAtOnce} afslag ad gangen.`,
    z.array(oneDecline, NO_APPLICANTS).min(1, NO_APPLICANTS),
  ),
  message: decisionBody.shape.message,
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
