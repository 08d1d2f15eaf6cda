import * as z from 'zod';
import { day, id, instant, isWebLink, optionalText, requiredText, role } from '../fields.ts';
import { fileIdIn } from '../files.ts';
import { applicationStatuses, idsOf } from '../hiring.ts';
import { maxLength } from '../limits.ts';
import { type Calls, confirmation, success } from './call.ts';

const HAS_SCHEME = /^[a-z][a-z\d+-]*:/i;

/** An upload's URL, a web link, or ''. People leave out the scheme, so a link without one gets `https://`. */
const resume = optionalText(maxLength.link)
  .transform((typed) => (!typed || HAS_SCHEME.test(typed) || typed.startsWith('/') ? typed : `https://${typed}`))
  .refine(
    (link) => !link || fileIdIn(link, 'resume') !== undefined || isWebLink(link),
    'Linket ser ikke rigtigt ud. Skriv en webadresse, fx www.example.org/showreel.',
  );

export const applyBody = z.object({
  productionId: z.string('Produktionen mangler.'),
  position: role('Vælg den stilling, du vil søge.'),
  message: requiredText(maxLength.message, 'Besked er påkrævet.'),
  resume,
  contactinfo: requiredText(maxLength.contactInfo, 'Kontaktinformation er påkrævet.'),
});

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
    contactinfo: z.string(),
    status: z.enum(idsOf(applicationStatuses)).describe('The applicant sees `shortlisted` as `received`'),
    note: z.string().optional().describe('For the owner alone'),
    decisionMessage: z.string().optional().describe('What the producer wrote with a hire or a decline'),
    createdAt: instant,
    updatedAt: instant,
    isNew: z.boolean().optional().describe('For the owner: not seen before this reply'),
    conversationExists: z.boolean(),
    conversationId: id.optional(),
  })
  .meta({ id: 'Application' });
export type Application = z.infer<typeof application>;

const ownApplication = application
  .omit({ isNew: true, note: true })
  .extend({
    productionId: id,
    productionTitle: z.string(),
    productionStatus: z.enum(['open', 'closed']),
    position: z.string().describe("The role's id"),
    positionLabel: z.string(),
    shootStart: day.nullable(),
    shootEnd: day.nullable(),
  })
  .meta({ id: 'OwnApplication' });
export type OwnApplication = z.infer<typeof ownApplication>;

export const decisionBody = z.object({
  status: z.enum(['received', 'shortlisted', 'hired', 'declined'], 'Vælg en status fra listen.'),
  message: optionalText(maxLength.message).describe('Goes to the applicant with a hire or a decline'),
});

export const noteBody = z.object({ note: optionalText(maxLength.message) });

export const applicationCalls = {
  'POST /api/production/apply': {
    service: 'production',
    summary: "Apply for a position, or replace one's earlier application for it",
    access: 'user',
    body: applyBody,
    creates: true,
    reply: success({ applicationId: id }),
  },
  'GET /api/applications': {
    service: 'production',
    summary: "The caller's own applications, the last one sent or updated first",
    access: 'user',
    reply: success({ applications: z.array(ownApplication) }),
  },
  'DELETE /api/applications/:id': {
    service: 'production',
    summary: 'Withdraw. An undecided application is removed, a hire stays as `withdrawn`, and a decline stays (409)',
    access: 'user',
    reply: confirmation,
  },
  'PUT /api/applications/:id/status': {
    service: 'production',
    summary: 'The owner decides. 409 for more hires than the position has places',
    access: 'user',
    body: decisionBody,
    reply: confirmation,
  },
  'PUT /api/applications/:id/note': {
    service: 'production',
    summary: "The owner's private note",
    access: 'user',
    body: noteBody,
    reply: confirmation,
  },
  'GET /api/applications/:id/calendar.ics': {
    service: 'production',
    summary: 'The shoot days, for someone who is hired',
    access: 'user',
  },
} as const satisfies Calls;
