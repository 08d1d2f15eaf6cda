import { reporter, type Scene } from '../scene.ts';
import { onApplication } from './hiring.ts';
import { onProduction } from './productions.ts';
import { ADMINS, ANYONE, MANAGERS, type Rows, USERS } from './row.ts';

const onPerson =
  (body?: object) =>
  ({ cast }: Scene) => ({ params: { id: cast.applicant.id }, body });
const reason = 'Opdigtet grund';

/** The applicant's profile is public. */
export const peopleRows: Rows = {
  'GET /api/people': { statuses: ANYONE },
  'GET /api/people/:id': { statuses: ANYONE, input: onPerson() },
  // Any member may make an offer to someone who is in the directory.
  'GET /api/people/:id/busy-days': {
    statuses: USERS,
    input: ({ cast }) => ({ params: { id: cast.applicant.id }, query: { days: '2031-03-03' } }),
  },
  'GET /api/people/:id/card.png': { statuses: ANYONE, input: onPerson(), cacheable: true },
  'GET /api/pages/people': { statuses: ANYONE },
  'GET /api/pages/person/:id': { statuses: ANYONE, input: onPerson() },
  'GET /api/production/:id/applicant-profiles': {
    statuses: MANAGERS,
    input: ({ id, applicationId }) => ({ params: { id }, query: { applicationIds: applicationId } }),
  },
  'GET /api/production/:id/owner-record': { statuses: ANYONE, input: onProduction() },
  'GET /api/crew-profile': { statuses: USERS },
  // The scene's hire has days, so it ends by itself.
  'POST /api/applications/:id/done': { statuses: [401, 404, 404, 409, 409, 404], input: onApplication() },
  'POST /api/production/:id/release-credits': { statuses: MANAGERS, input: onProduction() },
  'POST /api/people/:id/reports': { statuses: ANYONE, input: onPerson(reporter) },
  'GET /api/admin/profile-reports': { statuses: ADMINS },
  'POST /api/admin/profile-reports/:id/decision': {
    statuses: ADMINS,
    input: ({ profileReportId }) => ({ params: { id: profileReportId }, body: { action: 'dismiss', reason } }),
    spends: 'scene',
  },
  'POST /api/people/:id/remove': { statuses: ADMINS, input: onPerson({ reason }), spends: 'scene' },
  'PUT /api/crew-profile': { statuses: USERS, input: () => ({ body: { town: 'Ribe' } }) },
  'DELETE /api/crew-profile': { statuses: USERS },
};
