import { publish, uploadResume } from '../../support/scenes.ts';
import type { Scene } from '../scene.ts';
import { onProduction } from './productions.ts';
import { ANYONE, MANAGERS, PARTIES_IN_SECRET, type Rows } from './row.ts';

const grip = { role: 'grip', name: 'Test Medlem' };
const onGuest =
  (body?: object) =>
  ({ id, memberId }: Scene) => ({ params: { id, memberId }, body });

/** The scene's production has confidences that a guest may see, so each of these guests is on an unlisted one of their own. */
async function newGuest({ cast: { owner } }: Scene) {
  const { id } = await publish(owner, { listed: false, shootDays: ['2099-05-01'], positions: [{ role: 'grip' }] });
  const { memberId } = await owner.call('POST /api/production/:id/crew', { params: { id }, body: grip });
  const { url } = await owner.call('GET /api/production/:id/crew/:memberId/link', { params: { id, memberId } });
  return { id, token: new URL(url).searchParams.get('token') };
}

async function guestFile(scene: Scene) {
  const { owner } = scene.cast;
  const [{ id, token }, file] = await Promise.all([newGuest(scene), uploadResume(owner)]);
  await owner.call('POST /api/production/:id/notices', { params: { id }, body: { text: 'Dag 1', file } });
  return { params: { id: file.slice(-24) }, query: { token } };
}

const newToken = async (scene: Scene) => (await newGuest(scene)).token;

/** A guest's own calls go by the token alone. The services' tests try wrong and ended ones. */
export const guestRows: Rows = {
  'POST /api/production/:id/crew': { statuses: MANAGERS, input: onProduction(grip) },
  'POST /api/production/:id/crew/batch': { statuses: MANAGERS, input: onProduction({ members: [grip] }) },
  'PUT /api/production/:id/crew/:memberId': { statuses: MANAGERS, input: onGuest({ name: 'Rettet' }) },
  'GET /api/production/:id/crew/:memberId/link': { statuses: MANAGERS, input: onGuest() },
  'PUT /api/applications/:id/absence': {
    statuses: PARTIES_IN_SECRET,
    input: ({ applicationId }) => ({ params: { id: applicationId }, body: { days: [] } }),
  },
  'GET /api/guest': {
    statuses: ANYONE,
    input: async (scene) => ({ query: { token: await newToken(scene) } }),
  },
  'GET /api/guest-files/:id': { statuses: ANYONE, input: guestFile },
  'PUT /api/guest/absence': {
    statuses: ANYONE,
    input: async (scene) => ({ body: { token: await newToken(scene), days: ['2099-05-01'] } }),
  },
  'POST /api/guest/erasure': { statuses: ANYONE, input: async (scene) => ({ body: { token: await newToken(scene) } }) },
  'DELETE /api/production/:id/crew/:memberId': { statuses: MANAGERS, input: onGuest(), spends: 'scene' },
};
