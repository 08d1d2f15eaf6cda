import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { blankable, instant, pageNumber, person } from '../../common/fields.ts';
import { originalLink } from '../inputs/production.ts';
import { productionSummary } from '../replies/production.ts';

const withToken = z.object({ token: z.string('Linket mangler sin kode.').describe('From the link') });

const externalPosting = productionSummary.extend({
  linkExpiresAt: instant.optional().describe('While a link to take it over is out'),
  takenOver: z.object({ at: instant, owner: person }).optional(),
});
export type ExternalPosting = z.infer<typeof externalPosting>;

export const takeoverCalls = {
  'GET /api/admin/external-postings': {
    summary: 'External postings and those that have been taken over, newest first',
    access: 'admin',
    query: z.object({
      originalLink: blankable(originalLink).describe(
        'Only those made from this link, ignoring its scheme and tracking',
      ),
      productionId: z.string().optional().describe('Only this one'),
      page: pageNumber,
    }),
    reply: success({ productions: z.array(externalPosting), total: z.int() }),
  },
  'POST /api/production/:id/takeover-link': {
    summary: 'Make the link with which a producer takes over an external posting. It lasts 14 days, and ends the last',
    access: 'admin',
    secret: true,
    reply: success({ url: z.string(), expiresAt: instant }),
  },
  'GET /api/production/:id/takeover': {
    summary: 'What a link hands over. It changes nothing. 404 unless the token can be used, or the caller has used it',
    access: 'anyone',
    query: withToken,
    reply: success({
      production: productionSummary.describe('As it is after the takeover'),
      isYours: z.boolean().describe('The caller has taken it over'),
    }),
  },
  'POST /api/production/:id/takeover': {
    summary: "Become the owner. 404 for a wrong, spent or expired token, but the new owner's own repeat succeeds",
    access: 'user',
    body: withToken,
    reply: confirmation,
  },
} as const satisfies Calls;
