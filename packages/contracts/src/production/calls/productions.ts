import * as z from 'zod';
import { type Calls, confirmation, flag, success } from '../../common/call.ts';
import { blankable, day, id, pageNumber, wholeNumber } from '../../common/fields.ts';
import { idsOf } from '../../common/labels.ts';
import * as maxLength from '../../common/max-length.ts';
import { MAX_PAGE_SIZE } from '../../common/page-size.ts';
import { filterNames } from '../applicant-filters.ts';
import { adminReason, removalBody } from '../inputs/admin-reason.ts';
import { editProductionBody, externalProductionBody, productionBody } from '../inputs/production.ts';
import { role } from '../inputs/role.ts';
import { searchFilters } from '../inputs/search-filters.ts';
import * as pageSize from '../page-size.ts';
import { application } from '../replies/application.ts';
import { production, productionSummary } from '../replies/production.ts';
import { matches } from '../requirements.ts';

export const listQuery = searchFilters.extend({
  from: blankable(day)
    .optional()
    .describe('With `to`: an open position has a day between them. Either may be left out'),
  to: blankable(day).optional(),
  sort: blankable(z.enum(['newest', 'shoot'], 'Vælg en rækkefølge fra listen.'))
    .optional()
    .describe('`shoot`: the nearest day still to come first, of the role asked for if any, and undated ones last'),
  page: pageNumber,
  limit: wholeNumber(MAX_PAGE_SIZE, `Antallet skal være mellem 1 og ${MAX_PAGE_SIZE}.`),
});

const brief = flag.describe('Gives a manager a `tally` for each position, in place of all its applications');
const visit = z
  .string()
  .max(64, 'Besøgets navn er for langt.')
  .optional()
  .describe('Any name. What a `brief` call has marked as seen is still new to later calls with the same `visit`');

const ownQuery = z.object({
  peek: flag,
  productionId: z.string().optional().describe('Only this one'),
  brief,
  visit,
  page: pageNumber.describe('If `brief`'),
  applicationIds: z
    .string()
    .transform((ids) => ids.split(',').filter(Boolean))
    .refine((ids) => ids.length <= pageSize.applications, `Bed om højst ${pageSize.applications} ansøgninger.`)
    .optional()
    .describe(
      'If `brief`: the applications to hold, with commas between. Only they are marked as seen. Without it, the hires and the newest are held',
    ),
});

const applicantsQuery = z.object({
  role: blankable(role('Vælg en stilling fra listen.')).describe('Without it, every position'),
  filter: z.enum(filterNames, 'Vælg et filter fra listen.').default('alle'),
  meets: flag.describe('Only those who have all that their position requires. It is short for `match=opfylder`'),
  match: blankable(z.enum(idsOf(matches), 'Vælg et filter fra listen.')).describe(
    'Those who have all that is required, have said no to some of it, or else were not asked about all of it',
  ),
  order: z.enum(['newest', 'status', 'shortlist'], 'Vælg en rækkefølge fra listen.').default('newest'),
  q: z.string().max(maxLength.title, 'Søgningen er for lang.').optional(),
  visit,
});

const created = success({ productionId: id, message: z.string() });

export const productionCalls = {
  'GET /api/productions': {
    summary: 'Open productions, newest first',
    access: 'anyone',
    query: listQuery,
    shared: 'everyone',
    reply: success({
      productions: z.array(productionSummary),
      total: z.int(),
      askedFor: z
        .array(z.string())
        .optional()
        .describe('The id of the role that was chosen, or of those that `q` names'),
    }),
  },
  'GET /api/featured-productions': {
    summary: 'Featured productions, the latest to be featured first',
    access: 'anyone',
    shared: 'everyone',
    reply: success({ productions: z.array(productionSummary) }),
  },
  'GET /api/production/:id': {
    summary: 'One production, as the caller may see it',
    access: 'anyone',
    query: z.object({ brief }),
    shared: 'visitors',
    reply: success({ production }),
  },
  'GET /api/profileproductions': {
    summary: "The caller's productions with their applications, which it marks as seen unless `peek`",
    access: 'user',
    query: ownQuery,
    reply: success({
      productions: z.array(production),
      hasMore: z.boolean().optional().describe('If `brief`: there is a later page'),
    }),
  },
  'GET /api/production/:id/applicants': {
    summary: 'For a manager: which applications a filter finds, in order. Marks none as seen',
    access: 'user',
    query: applicantsQuery,
    reply: success({ applications: z.array(application.pick({ _id: true, status: true })) }),
  },
  'POST /api/production/add': {
    summary: 'Post a production',
    access: 'user',
    body: productionBody,
    reply: created,
  },
  'POST /api/production/admin-add': {
    summary: 'Post on behalf of an outside producer',
    access: 'admin',
    body: externalProductionBody,
    reply: created,
  },
  'PUT /api/production/:id/featured': {
    summary: 'Feature a production on the front page, or stop. 409 for featuring one that is closed or hidden',
    access: 'admin',
    body: z.object({ featuredStatus: z.boolean('Angiv, om produktionen skal fremhæves.'), reason: adminReason }),
    reply: confirmation,
  },
  'POST /api/production/:id/remove': {
    summary:
      'An admin removes a production, reported or not. Its managers get the reason, and open reports are settled',
    access: 'admin',
    body: removalBody,
    reply: confirmation,
  },
  'PUT /api/production/:id': {
    summary: 'Edit. An omitted optional field stays, and null clears it. 409 for dropping a role with applications',
    access: 'user',
    body: editProductionBody,
    reply: confirmation,
  },
  'DELETE /api/production/:id': {
    summary: 'The owner deletes a production with its applications and picture. Conversations stay',
    access: 'user',
    reply: confirmation,
  },
} as const satisfies Calls;
