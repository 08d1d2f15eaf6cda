import * as z from 'zod';
import { day, id, instant } from '../../common/fields.ts';
import { idsOf } from '../../common/labels.ts';
import { applicationStatuses } from '../labels.ts';
import { absence, termsChange, termsReply } from './terms.ts';

export const application = z
  .object({
    _id: id,
    userId: id,
    fname: z.string(),
    lname: z.string(),
    message: z.string(),
    resume: z.string().describe("A link, an upload's URL, or empty"),
    resumeFile: z
      .object({ name: z.string(), previewable: z.boolean() })
      .optional()
      .describe('When `resume` is an upload'),
    link: z.string().optional().describe('When `resume` is an upload, and a link came with it'),
    contactinfo: z.string(),
    status: z.enum(idsOf(applicationStatuses)).describe('The applicant sees `shortlisted` as `received`'),
    note: z.string().optional().describe('For the owner alone'),
    decisionMessage: z.string().optional().describe('What the producer wrote with a hire or a decline'),
    createdAt: instant,
    updatedAt: instant,
    isNew: z.boolean().optional().describe('For the owner: not seen before this reply'),
    wasShortlisted: z.literal(true).optional().describe('For the owner: it was on the shortlist when it was declined'),
    unreachable: z.literal(true).optional().describe('For the owner: the applicant cannot be hired or written to now'),
    blocked: z.literal(true).optional().describe('A block holds between the two sides, so no text passes'),
    days: z.array(day).nullable().describe('The days that the applicant can do. Null is all'),
    daysChanged: z.literal(true).optional().describe("The position's days have changed since the applicant saw them"),
    terms: termsReply.optional().describe('While hired'),
    ...termsChange,
    ...absence,
    earlierTerms: termsReply.optional().describe('For the owner: those of an earlier hire, which hold for a new one'),
    offeredTerms: termsReply
      .optional()
      .describe('For the owner: those of the offer that the applicant wants to talk of'),
    sharesContact: z.boolean().optional().describe('The rest of the crew sees `contactinfo`'),
    withdrawalMessage: z.string().optional().describe('What a hire wrote on dropping out'),
    leftGap: z.literal(true).optional().describe('For the owner: the hire dropped out, and has not been replaced'),
    conversationExists: z.boolean(),
    conversationId: id.optional(),
  })
  .meta({ id: 'Application' });
export type Application = z.infer<typeof application>;
