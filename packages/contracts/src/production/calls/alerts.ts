import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { atMost, id, instant } from '../../common/fields.ts';
import { productionType } from '../inputs/production.ts';
import { role } from '../inputs/role.ts';
import { searchFilters } from '../inputs/search-filters.ts';

const frequency = z.enum(['instant', 'daily'], 'Vælg, om du vil have besked straks eller dagligt.');

export const alertBody = searchFilters.pick({ location: true, q: true, type: true }).extend({
  roles: atMost(100, 'Vælg højst 100 fag.', z.array(role('Vælg et fag fra listen.'), 'Vælg et fag fra listen.'))
    .nullish()
    .describe('None means all'),
  paidOnly: z.boolean().nullish(),
  frequency,
});

const alert = z
  .object({
    _id: id,
    roles: z.array(z.string()),
    location: z.string().nullable(),
    q: z.string().nullable(),
    type: productionType.nullable(),
    paidOnly: z.boolean(),
    frequency,
    paused: z.boolean().describe('Stopped from one of its mails. It sends nothing until it is resumed'),
    createdAt: instant,
  })
  .meta({ id: 'Alert' });
export type Alert = z.infer<typeof alert>;

export const alertCalls = {
  'POST /api/alerts': {
    summary:
      'Be mailed about new productions that match a search. The same search again sets its frequency and resumes it',
    access: 'user',
    body: alertBody,
    reply: success({ alertId: id }),
  },
  'GET /api/alerts': {
    summary: "The caller's alerts, newest first",
    access: 'user',
    reply: success({ alerts: z.array(alert) }),
  },
  'PUT /api/alerts/:id': {
    summary: 'Pause or resume one alert',
    access: 'user',
    body: z.object({ paused: z.boolean('Angiv, om jobagenten skal holde pause.') }),
    reply: confirmation,
  },
  'DELETE /api/alerts/:id': { summary: 'Delete an alert', access: 'user', reply: confirmation },
} as const satisfies Calls;
