import * as z from 'zod';
import { id, instant, isWebLink, optionalText, requiredText, role } from '../fields.ts';
import { fileIdIn } from '../files.ts';
import { maxLength } from '../limits.ts';
import { type Calls, success } from './call.ts';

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
    createdAt: instant,
    updatedAt: instant,
    isNew: z.boolean().optional().describe('For the owner: not seen before this reply'),
    conversationExists: z.boolean(),
    conversationId: id.optional(),
  })
  .meta({ id: 'Application' });
export type Application = z.infer<typeof application>;

export const applicationCalls = {
  'POST /api/production/apply': {
    service: 'production',
    summary: "Apply for a position, or replace one's earlier application for it",
    access: 'user',
    body: applyBody,
    creates: true,
    reply: success({ applicationId: id }),
  },
} as const satisfies Calls;
