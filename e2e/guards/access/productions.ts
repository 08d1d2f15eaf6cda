import { picture, producerContactInfo, reporter, type Scene } from '../scene.ts';
import { formWith } from '../send.ts';
import { ADMINS, ANYONE, APPLICANT_IN_SECRET, MANAGERS, OWNER, type Rows, USERS } from './row.ts';

const posting = {
  title: 'Vinterlys',
  description: 'En opdigtet produktion.',
  location: 'Fyn',
  positions: [{ role: 'fotograf', count: 2 }, { role: 'klipper' }, { role: 'grip' }],
};

export const onProduction =
  (body?: object) =>
  ({ id }: Scene) => ({ params: { id }, body });

export const productionRows: Rows = {
  'GET /api/productions': { statuses: ANYONE },
  'GET /api/featured-productions': { statuses: ANYONE },
  'GET /api/production/:id': { statuses: ANYONE, input: onProduction() },
  'GET /api/profileproductions': { statuses: USERS, input: ({ id }) => ({ query: { productionId: id } }) },
  'GET /api/production/:id/applicants': { statuses: MANAGERS, input: onProduction() },
  'POST /api/production/:id/decline-lacking': {
    statuses: MANAGERS,
    input: ({ id, applicationId }) => ({
      params: { id },
      body: { declines: [{ applicationId, expectedStatus: 'received' }] },
    }),
  },
  'POST /api/production/add': { statuses: USERS, input: () => ({ body: posting }) },
  'POST /api/production/add-with-offers': { statuses: USERS, input: () => ({ body: { ...posting, offers: [] } }) },
  'PUT /api/production/:id': { statuses: MANAGERS, input: onProduction(posting) },
  'DELETE /api/production/:id': { statuses: OWNER, input: onProduction(), spends: 'scene' },

  'POST /api/uploadadimage': { statuses: USERS, input: () => ({ body: formWith('my_file', picture, 'a.png') }) },
  'GET /api/images/:id': { statuses: ANYONE, input: ({ imageId }) => ({ params: { id: imageId } }), cacheable: true },

  'PUT /api/saved-postings/:id': { statuses: USERS, input: onProduction() },
  'GET /api/saved-postings': { statuses: USERS },
  'DELETE /api/saved-postings/:id': { statuses: USERS, input: onProduction() },

  'POST /api/alerts': { statuses: USERS, input: () => ({ body: { q: 'findesikke', frequency: 'daily' } }) },
  'GET /api/alerts': { statuses: USERS },
  'PUT /api/alerts/:id': {
    statuses: APPLICANT_IN_SECRET,
    input: ({ alertId }) => ({ params: { id: alertId }, body: { paused: true } }),
  },
  'DELETE /api/alerts/:id': {
    statuses: APPLICANT_IN_SECRET,
    input: ({ alertId }) => ({ params: { id: alertId } }),
    spends: 'scene',
  },

  'POST /api/reports': { statuses: ANYONE, input: ({ id }) => ({ body: { ...reporter, productionId: id } }) },
  'GET /api/admin/reports': { statuses: ADMINS },
  'POST /api/admin/reports/:id/decision': {
    statuses: ADMINS,
    input: ({ reportId }) => ({ params: { id: reportId }, body: { action: 'dismiss', reason: 'Test' } }),
    spends: 'scene',
  },
  'POST /api/production/:id/remove': { statuses: ADMINS, input: onProduction({ reason: 'Test' }), spends: 'scene' },
  'POST /api/production/admin-add': { statuses: ADMINS, input: () => ({ body: { ...posting, producerContactInfo } }) },
  'GET /api/admin/external-postings': { statuses: ADMINS },
  'GET /api/admin/production-log': { statuses: ADMINS },
  'PUT /api/production/:id/featured': { statuses: ADMINS, input: onProduction({ featuredStatus: false }) },

  'GET /api/pages/front': { statuses: ANYONE },
  'GET /api/pages/productions': { statuses: ANYONE },
  'GET /api/pages/production/:id': { statuses: ANYONE, input: onProduction() },
  'GET /api/pages/production/:id/:role': {
    statuses: ANYONE,
    input: ({ id }) => ({ params: { id, role: 'fotograf' } }),
  },
  'GET /api/pages/card.png': { statuses: ANYONE },
  'GET /api/production/:id/card.png': { statuses: ANYONE, input: onProduction() },
  'GET /produktioner.rss': { statuses: ANYONE },
  'GET /sitemap.xml': { statuses: ANYONE },
  'GET /robots.txt': { statuses: ANYONE },
};
