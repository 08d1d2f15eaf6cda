import * as z from 'zod';
import { blankable, choice, id, instant, isWebLink, optionalText, requiredText, role, text } from '../fields.ts';
import { fileIdIn } from '../files.ts';
import { maxLength, pageSize } from '../limits.ts';
import { findRegion, findRegionFilter, regions } from '../regions.ts';
import { application } from './applications.ts';
import { type Calls, confirmation, flag, success } from './call.ts';

export const INCOMPLETE = 'Alle felter og mindst én rolle skal udfyldes.';
export const NO_POSITIONS = 'Du skal tilføje mindst én stilling for at oprette produktionen.';
export const NO_PRODUCER = 'Producent navn og kontaktinformation er påkrævet.';
const UNKNOWN_REGION = 'Vælg en region fra listen.';

const positionsInput = z
  .array(
    z.object({ role: role(INCOMPLETE), description: optionalText(maxLength.positionDescription) }, INCOMPLETE),
    NO_POSITIONS,
  )
  .min(1, NO_POSITIONS)
  .superRefine((positions, context) => {
    for (const [index, position] of positions.entries()) {
      if (positions.findIndex((other) => other.role === position.role) === index) continue;
      context.addIssue({ code: 'custom', path: [index, 'role'], message: 'Samme rolle kan kun stå én gang.' });
    }
  });

export const productionBody = z.object({
  title: requiredText(maxLength.title, INCOMPLETE),
  description: requiredText(maxLength.description, INCOMPLETE),
  location: choice(findRegion, { missing: INCOMPLETE, unknown: UNKNOWN_REGION }),
  positions: positionsInput,
  img: blankable(
    text(maxLength.link).refine((url) => fileIdIn(url, 'image'), 'Billedet skal være uploadet her på siden.'),
  ),
  productionOwnerId: z.unknown().optional().describe('Ignored: the owner is whoever is logged in'),
});

const originalLink = text(maxLength.link).refine(
  isWebLink,
  'Originalt link skal være en gyldig URL (inkluder http:// eller https://).',
);

export const externalProductionBody = productionBody.extend({
  producerContactInfo: z.object(
    {
      name: requiredText(maxLength.name, NO_PRODUCER),
      email: requiredText(maxLength.contactInfo, NO_PRODUCER).describe('Free text'),
      phone: optionalText(maxLength.contactInfo),
      company: optionalText(maxLength.name),
      additional: optionalText(maxLength.message),
      originalLink: blankable(originalLink),
    },
    NO_PRODUCER,
  ),
  isAdminCreated: z.unknown().optional().describe('Ignored: the call decides'),
});

function wholeNumber(max: number, message: string): z.ZodType<number | undefined, string | null | undefined> {
  return blankable(
    z.string().regex(/^\d+$/, message).transform(Number).pipe(z.number(message).min(1, message).max(max, message)),
  );
}

export const listQuery = z.object({
  role: blankable(role('Vælg en rolle fra listen.')),
  location: blankable(choice(findRegionFilter, { missing: UNKNOWN_REGION, unknown: UNKNOWN_REGION })),
  page: wholeNumber(Number.MAX_SAFE_INTEGER, 'Sidetallet skal være 1 eller højere.'),
  limit: wholeNumber(pageSize.max, `Antallet skal være mellem 1 og ${pageSize.max}.`),
});

const position = z.object({ role: z.string(), label: z.string(), description: z.string() });

/** What the public lists hold: never applications or contact details. */
const productionSummary = z
  .object({
    _id: id,
    id,
    title: z.string(),
    description: z.string(),
    location: z.enum(regions),
    img: z.string().nullable(),
    createdAt: instant,
    positions: z.array(position),
    featured: z.object({ featuredStatus: z.boolean(), featuredDate: instant.nullable() }),
    isAdminCreated: z.boolean(),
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

const production = productionSummary
  .extend({
    productionOwnerId: id,
    canManage: z.boolean().describe("The caller has the owner's rights"),
    positions: z.array(
      position.extend({ applications: z.array(application).describe("All for the owner, else the caller's own") }),
    ),
    producerContactInfo: producerContactInfo.optional().describe('On an external posting, for those logged in'),
  })
  .meta({ id: 'Production' });
export type Production = z.infer<typeof production>;

const created = success({ productionId: id, message: z.string() });

export const productionCalls = {
  'GET /api/productions': {
    service: 'production',
    summary: 'Productions, newest first',
    access: 'anyone',
    query: listQuery,
    reply: success({ productions: z.array(productionSummary), total: z.int() }),
  },
  'GET /api/featured-productions': {
    service: 'production',
    summary: 'Featured productions, the latest to be featured first',
    access: 'anyone',
    reply: success({ productions: z.array(productionSummary) }),
  },
  'GET /api/production/:id': {
    service: 'production',
    summary: 'One production, as the caller may see it',
    access: 'anyone',
    reply: success({ production }),
  },
  'GET /api/profileproductions': {
    service: 'production',
    summary: "The caller's productions with their applications, which it marks as seen unless `peek`",
    access: 'user',
    query: z.object({ peek: flag }),
    reply: success({ productions: z.array(production) }),
  },
  'POST /api/production/add': {
    service: 'production',
    summary: 'Post a production',
    access: 'user',
    body: productionBody,
    creates: true,
    reply: created,
  },
  'POST /api/production/admin-add': {
    service: 'production',
    summary: 'Post on behalf of an outside producer',
    access: 'admin',
    body: externalProductionBody,
    creates: true,
    reply: created,
  },
  'GET /api/admin/external-postings': {
    service: 'production',
    summary: 'The external postings made from an original link, ignoring its scheme, `www.` and tracking parameters',
    access: 'admin',
    query: z.object({ originalLink }),
    reply: success({ productions: z.array(productionSummary) }),
  },
  'PUT /api/production/:id/featured': {
    service: 'production',
    summary: 'Feature a production on the front page, or stop',
    access: 'admin',
    body: z.object({ featuredStatus: z.boolean('Angiv, om produktionen skal fremhæves.') }),
    reply: confirmation,
  },
  'DELETE /api/production/:id': {
    service: 'production',
    summary: 'The owner deletes a production with its applications and picture. Conversations stay',
    access: 'user',
    reply: confirmation,
  },
} as const satisfies Calls;
