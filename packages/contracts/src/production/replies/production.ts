import * as z from 'zod';
import { day, id, instant, person } from '../../common/fields.ts';
import { idsOf } from '../../common/labels.ts';
import { filterNames } from '../applicant-filters.ts';
import { productionTypes } from '../labels.ts';
import { regions } from '../regions.ts';
import { application, requirementsReply } from './application.ts';
import { gap } from './gap.ts';
import { payReply } from './terms.ts';

const position = z.object({
  role: z.string(),
  label: z.string(),
  description: z.string(),
  title: z.string().nullable(),
  count: z.int(),
  remote: z.boolean(),
  trainee: z.boolean(),
  requires: requirementsReply,
  pay: payReply,
  days: z.array(day).nullable().describe('Null is all the shoot days'),
  filled: z.boolean().describe('`count` people are hired, or the position is closed or unadvertised'),
  unadvertised: z.literal(true).optional().describe('It was added for guests. It takes offers, but no applications'),
  hired: z.int().describe('How many of the `count` places are taken'),
});

/** The public lists hold these summaries, and so never hold applications or contact details. */
export const productionSummary = z
  .object({
    _id: id,
    id,
    title: z.string(),
    description: z.string(),
    location: z.enum(regions),
    img: z.string().nullable(),
    createdAt: instant,
    listedAt: instant.describe('When it was posted or last reopened. Lists are ordered by it'),
    positions: z.array(position),
    featured: z.object({ featuredStatus: z.boolean(), featuredDate: instant.nullable() }),
    isAdminCreated: z.boolean(),
    status: z.enum(['open', 'closed']),
    productionType: z.enum(idsOf(productionTypes)).nullable(),
    company: z.string().nullable(),
    shootStart: day.nullable(),
    shootEnd: day.nullable(),
    shootDays: z.array(day).nullable(),
    town: z.string().nullable(),
    listed: z.boolean(),
    deadline: day.nullable(),
    hidden: z.literal(true).optional().describe('For admins: no one else sees it, since its owner is suspended'),
  })
  .meta({ id: 'ProductionSummary' });
export type ProductionSummary = z.infer<typeof productionSummary>;

const producerContactInfo = z.object({
  name: z.string(),
  email: z.string(),
  phone: z.string(),
  company: z.string(),
  additional: z.string(),
  originalLink: z.string().nullable(),
});
export type ProducerContactInfo = z.infer<typeof producerContactInfo>;

const management = z.object({
  owner: person,
  colleagues: z.array(person),
  invitations: z.array(z.object({ id, email: z.string() })),
  creditsWithheld: z.boolean().describe('It is unlisted, and its credits have not been released'),
  closed: z.boolean().describe('It has been closed, and has not merely passed its deadline or been filled'),
  closesUnlessConfirmedAt: instant.nullable().describe('Set while Filmhold waits to hear that it is still open'),
});

const tally = z
  .record(z.enum([...filterNames, 'nye']), z.int())
  .describe("If `brief`, for a manager: how many applications each of the board's filters finds, and how many are new");

export const production = productionSummary
  .extend({
    productionOwnerId: id,
    version: z.int().describe('Changes whenever a field of its form does, by any call'),
    canManage: z.boolean().describe("The caller has the owner's rights"),
    management: management.optional().describe('For those who can manage it'),
    gaps: z.array(gap).optional().describe('If `brief`, for a manager: who has left days that need a stand-in'),
    crewPhone: z.string().optional().describe('For its managers, and for those hired unless a block holds'),
    invitedBy: z.string().optional().describe("The owner's name, while the caller has an invitation to accept"),
    positions: z.array(
      position.extend({
        applications: z.array(application).describe("All for the owner (some, if `brief`), else the caller's own"),
        tally: tally.optional(),
      }),
    ),
    producerContactInfo: producerContactInfo
      .optional()
      .describe('On an open external posting, for those logged in. Admins also get it when it is closed'),
  })
  .meta({ id: 'Production' });
export type Production = z.infer<typeof production>;
