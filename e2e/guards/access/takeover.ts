import { newAdmin } from '../../support/people.ts';
import { publishExternal } from '../../support/scenes.ts';
import { producerContactInfo } from '../scene.ts';
import { ADMINS, ANYONE, type Rows, USERS } from './row.ts';

/** A link can be used once, so each call gets its own. The deadline keeps the posting out of other tests' lists. */
async function newLink() {
  const admin = await newAdmin();
  const { id } = await publishExternal(admin, { producerContactInfo, deadline: '2020-01-01' });
  const { url } = await admin.call('POST /api/production/:id/takeover-link', { params: { id } });
  return { params: { id }, token: new URL(url).searchParams.get('token') };
}

export const takeoverRows: Rows = {
  'POST /api/production/:id/takeover-link': {
    statuses: ADMINS,
    input: () => newLink().then(({ params }) => ({ params })),
  },
  'GET /api/production/:id/takeover': {
    statuses: ANYONE,
    input: () => newLink().then(({ params, token }) => ({ params, query: { token } })),
  },
  'POST /api/production/:id/takeover': {
    statuses: USERS,
    input: () => newLink().then(({ params, token }) => ({ params, body: { token } })),
  },
};
