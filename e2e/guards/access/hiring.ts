import { newAddress } from '../../support/people.ts';
import { application, confidences, type Scene } from '../scene.ts';
import { formWith } from '../send.ts';
import { onProduction } from './productions.ts';
import {
  APPLICANT_IN_SECRET,
  MANAGERS,
  MANAGERS_IN_SECRET,
  OWNER,
  PARTIES_IN_SECRET,
  type Rows,
  USERS,
} from './row.ts';

export const onApplication =
  (body?: object) =>
  ({ applicationId }: Scene) => ({ params: { id: applicationId }, body });
const onConversation =
  (body?: object) =>
  ({ conversationId }: Scene) => ({ params: { id: conversationId }, body });

export const hiringRows: Rows = {
  'POST /api/uploadresume': { statuses: USERS, input: () => ({ body: formWith('resume', 'Mit CV', 'cv.txt') }) },
  'POST /api/uploadnoticefile': { statuses: USERS, input: () => ({ body: formWith('file', 'Dag 1', 'dag.csv') }) },
  'GET /api/resumes/:id': { statuses: PARTIES_IN_SECRET, input: ({ resumeId }) => ({ params: { id: resumeId } }) },
  'GET /api/applications': { statuses: USERS },
  'GET /api/applications/:id/calendar.ics': { statuses: APPLICANT_IN_SECRET, input: onApplication() },
  'PUT /api/applications/:id/status': { statuses: MANAGERS_IN_SECRET, input: onApplication({ status: 'hired' }) },
  'PUT /api/applications/:id/note': {
    statuses: MANAGERS_IN_SECRET,
    input: onApplication({ note: confidences.note.text }),
  },
  'GET /api/production/:id/crew.csv': { statuses: MANAGERS, input: onProduction() },
  'POST /api/production/:id/crew/preview': { statuses: MANAGERS, input: onProduction({ text: 'Prøve Ét;Gaffer' }) },
  // The CV is the applicant's, and no one else can attach it.
  'POST /api/production/apply': {
    statuses: [401, 400, 200, 400, 400, 400],
    input: ({ id, resume }) => ({ body: { ...application, productionId: id, resume } }),
  },

  'GET /api/conversations': { statuses: USERS },
  'GET /api/conversations/:id': { statuses: PARTIES_IN_SECRET, input: onConversation() },
  'POST /api/conversations/create': {
    statuses: MANAGERS_IN_SECRET,
    input: ({ applicationId }) => ({ body: { applicationId, initialMessage: 'Hej' } }),
  },
  'POST /api/conversations/:id/messages': { statuses: PARTIES_IN_SECRET, input: onConversation({ content: 'Hej' }) },

  'POST /api/production/:id/keep-open': { statuses: MANAGERS, input: onProduction() },
  'POST /api/production/:id/decline-waiting': { statuses: MANAGERS, input: onProduction({}) },
  'POST /api/production/:id/close': { statuses: MANAGERS, input: onProduction({}) },
  'POST /api/production/:id/reopen': { statuses: MANAGERS, input: onProduction({}) },

  'POST /api/production/:id/managers': {
    statuses: OWNER,
    input: ({ id }) => ({ params: { id }, body: { email: newAddress() } }),
  },
  'POST /api/production/:id/managers/accept': { statuses: MANAGERS_IN_SECRET, input: onProduction() },
  'DELETE /api/production/:id/managers/:userId': {
    statuses: MANAGERS,
    input: ({ id, cast }) => ({ params: { id, userId: cast.colleague.id } }),
    spends: 'scene',
  },
  'DELETE /api/applications/:id': { statuses: APPLICANT_IN_SECRET, input: onApplication(), spends: 'scene' },
  // Last, because a block outlasts the scene.
  'PUT /api/conversations/:id/block': { statuses: PARTIES_IN_SECRET, input: onConversation({ blocked: false }) },
};
