import type { Scene } from '../scene.ts';
import { onApplication } from './hiring.ts';
import { onProduction } from './productions.ts';
import {
  APPLICANT_IN_SECRET,
  MANAGERS,
  MANAGERS_IN_SECRET,
  noOne,
  PARTIES_IN_SECRET,
  type Rows,
  USERS,
} from './row.ts';

const onOffer =
  (body?: object) =>
  ({ offerId }: Scene) => ({ params: { id: offerId }, body });

const grip = { role: 'grip', name: 'Test Medlem' };

export const bookingRows: Rows = {
  'GET /api/waiting': { statuses: USERS },
  'DELETE /api/applications/:id/gap': { statuses: MANAGERS_IN_SECRET, input: onApplication() },
  'GET /api/contacts': { statuses: USERS },
  'GET /api/offers': { statuses: USERS },
  'GET /api/production/:id/offers': { statuses: MANAGERS, input: onProduction() },
  'POST /api/production/:id/offers': { statuses: MANAGERS, input: onProduction(grip) },
  'POST /api/production/:id/offers/batch': { statuses: MANAGERS, input: onProduction({ offers: [grip] }) },
  'GET /api/offers/:id': { statuses: [404, 404, 200, 200, 200, 404], input: onOffer() },
  'GET /api/offers/:id/link': { statuses: MANAGERS_IN_SECRET, input: onOffer() },
  'POST /api/offers/:id/answer': { statuses: [401, 404, 200, 400, 400, 404], input: onOffer({ answer: 'talk' }) },
  'POST /api/offers/:id/refuse-more': { statuses: [404, 404, 200, 404, 404, 404], input: onOffer({}) },
  'PUT /api/offer-choice': { statuses: USERS, input: () => ({ body: { refusesOffers: false } }) },
  'DELETE /api/offers/:id': { statuses: [401, 404, 403, 200, 200, 404], input: onOffer() },

  'POST /api/production/:id/hires': {
    statuses: MANAGERS,
    input: ({ id, applicationId }) => ({ params: { id }, body: { hires: [{ applicationId }] } }),
  },
  'PUT /api/applications/:id/terms': { statuses: MANAGERS_IN_SECRET, input: onApplication({ days: ['2099-05-03'] }) },
  'POST /api/applications/:id/terms/answer': { statuses: APPLICANT_IN_SECRET, input: onApplication({ accept: false }) },
  'DELETE /api/applications/:id/terms': { statuses: MANAGERS_IN_SECRET, input: onApplication() },
  'POST /api/calendar-link': { statuses: USERS },
  'GET /api/calendar-link': { statuses: USERS },
  'GET /api/calendar.ics': { statuses: noOne(404), input: () => ({ query: { token: 'forkert' } }) },

  'GET /api/production/:id/crew': { statuses: PARTIES_IN_SECRET, input: onProduction() },
  'GET /api/production/:id/crew.xlsx': { statuses: MANAGERS, input: onProduction() },
  'PUT /api/applications/:id/sharing': { statuses: APPLICANT_IN_SECRET, input: onApplication({ sharesContact: true }) },
  'POST /api/production/:id/notices': { statuses: MANAGERS, input: onProduction({ text: 'Hej' }) },
  'GET /api/production/:id/notices': { statuses: PARTIES_IN_SECRET, input: onProduction() },
  'POST /api/notices/:id/seen': {
    statuses: PARTIES_IN_SECRET,
    input: ({ noticeId }) => ({ params: { id: noticeId } }),
  },

  'GET /api/blocks': { statuses: USERS },
  'DELETE /api/blocks/:userId': { statuses: USERS, input: ({ cast }) => ({ params: { userId: cast.owner.id } }) },
  // Last, because a block outlasts the scene.
  'POST /api/blocks': { statuses: APPLICANT_IN_SECRET, input: ({ offerId }) => ({ body: { offerId } }) },
};
