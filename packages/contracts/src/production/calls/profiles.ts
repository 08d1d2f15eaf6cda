import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { day, id, instant } from '../../common/fields.ts';
import { idsOf } from '../../common/labels.ts';
import { profileBody } from '../inputs/profile.ts';
import { visibilities } from '../labels.ts';

export const credit = z.object({
  title: z.string(),
  role: z.string().describe('A role’s id, or what the person typed'),
  year: z.int(),
  confirmed: z.boolean(),
  confirmedBy: z
    .string()
    .optional()
    .describe('The name of the production’s owner, unless that account has been erased'),
  enteredLate: z.literal(true).optional().describe('The hire was entered after the work'),
});
export type Credit = z.infer<typeof credit>;

/** Everyone who may see a profile sees these fields. */
export const shownProfile = z.object({
  userId: id,
  name: z.string(),
  visibility: z.enum(idsOf(visibilities)),
  roles: z.array(z.string()),
  regions: z.array(z.string()),
  town: z.string().nullable(),
  bio: z.string().nullable(),
  kit: z.string().nullable(),
  img: z.string().nullable(),
  links: z.array(z.string()),
  languages: z.array(z.string()),
  drivingLicence: z.boolean(),
  ownCar: z.boolean(),
  trainee: z.boolean(),
});

const ownProfile = shownProfile
  .extend({
    contactinfo: z.string().nullable(),
    resume: z.string().nullable(),
    resumeFile: z.object({ name: z.string(), previewable: z.boolean() }).optional(),
    ownCredits: z.array(credit.pick({ title: true, role: true, year: true })),
    confirmedCredits: z.array(credit.extend({ creditId: id })),
    hiddenCredits: z.array(id),
    busyDays: z.array(day),
    calendarConfirmedAt: instant.nullable(),
  })
  .meta({ id: 'OwnProfile' });
export type OwnProfile = z.infer<typeof ownProfile>;

const ownProfileReply = success({
  profile: ownProfile.nullable(),
  hiredDays: z.array(day).describe('The days to come that the caller is hired for, with or without a profile'),
});

export const profileCalls = {
  'GET /api/crew-profile': {
    summary: 'The caller’s profile',
    access: 'user',
    reply: ownProfileReply,
  },
  'PUT /api/crew-profile': {
    summary: 'Save it. An omitted field stays, and null clears it',
    access: 'user',
    body: profileBody,
    // The reply is the whole profile, and a copy of it would outlive the profile's deletion.
    storesNoResult: true,
    reply: ownProfileReply,
  },
  'DELETE /api/crew-profile': { summary: 'Remove it', access: 'user', reply: confirmation },
  'POST /api/applications/:id/done': {
    summary: 'A manager marks a hire with no days as done, which makes it a credit',
    access: 'user',
    reply: confirmation,
  },
  'POST /api/production/:id/release-credits': {
    summary: 'A manager lets an unlisted production give credits, which show its title',
    access: 'user',
    reply: confirmation,
  },
} as const satisfies Calls;
