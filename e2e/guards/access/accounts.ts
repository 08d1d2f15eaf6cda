import { newAddress, PASSWORD } from '../../support/people.ts';
import type { Scene } from '../scene.ts';
import { ADMINS, ANYONE, noOne, OWNER, type Row, type Rows, USERS } from './row.ts';

const someone = () => ({ email: newAddress(), fname: 'Test', lname: 'Bruger', password: PASSWORD });
const aboutStranger =
  (body: object) =>
  ({ cast }: Scene) => ({ params: { id: cast.stranger.id }, body: { ...body, reason: 'Test' } });
const wrongToken = () => ({ params: { token: 'forkert' } });
const withWrongPassword: Row = {
  statuses: [401, 403, 403, 403, 403, 403],
  input: () => ({ body: { password: 'Forkert-1!' } }),
};

export const accountRows: Rows = {
  'GET /api/currentuser': { statuses: ANYONE },
  'GET /api/events': { statuses: USERS },
  'POST /api/signup': { statuses: ANYONE, input: () => ({ body: someone() }) },
  'POST /api/logout': { statuses: ANYONE, spends: 'session' },
  'POST /api/resend-verification': { statuses: ANYONE, input: () => ({ body: { email: newAddress() } }) },
  'POST /api/request-password-reset': { statuses: ANYONE, input: () => ({ body: { email: newAddress() } }) },
  'PUT /api/profileedit/:id': {
    statuses: OWNER,
    input: ({ cast }) => ({ params: { id: cast.owner.id }, body: { password: '' } }),
  },
  'GET /api/account/export': { statuses: USERS },
  'GET /api/account/erased': { statuses: ANYONE, input: ({ cast }) => ({ query: { userId: cast.owner.id } }) },
  'GET /api/account/client-address': { statuses: ANYONE },
  'GET /api/account/second-factor': { statuses: USERS },
  'POST /api/account/second-factor': {
    statuses: [401, 409, 409, 409, 409, 409],
    input: () => ({ body: { code: '123456' } }),
  },
  'GET /api/account/logins': { statuses: USERS },
  'DELETE /api/account/logins/:id': { statuses: USERS, input: ({ cast }) => ({ params: { id: cast.owner.id } }) },
  'DELETE /api/account/logins': { statuses: USERS, spends: 'all sessions' },

  // No session, not even an admin's, stands in for a password or a link.
  'POST /api/login': {
    statuses: noOne(401),
    input: ({ cast }) => ({ body: { email: cast.stranger.email, password: 'Forkert-1!' } }),
  },
  'GET /api/verificer-email': {
    statuses: noOne(400),
    input: ({ cast }) => ({ query: { email: cast.owner.email, activationString: 'forkert' } }),
  },
  'GET /api/reset-password': {
    statuses: noOne(400),
    input: ({ cast }) => ({ query: { email: cast.owner.email, token: 'forkert' } }),
  },
  'POST /api/reset-password': {
    statuses: noOne(400),
    input: ({ cast }) => ({ body: { email: cast.owner.email, token: 'forkert', newPassword: PASSWORD } }),
  },
  'DELETE /api/account': withWrongPassword,
  'POST /api/account/second-factor/setup': withWrongPassword,
  'DELETE /api/account/second-factor': withWrongPassword,
  'POST /api/unsubscribe/:token': { statuses: noOne(404), input: wrongToken },
  'DELETE /api/unsubscribe/:token': { statuses: noOne(404), input: wrongToken },
  'GET /api/unsubscribe/:token': { statuses: noOne(303), input: wrongToken },
  'POST /api/unsubscribe/booking/:token': { statuses: noOne(404), input: wrongToken },
  'GET /api/unsubscribe/booking/:token': { statuses: noOne(303), input: wrongToken },

  'GET /api/mail-choices': { statuses: USERS },
  'PUT /api/mail-choices': { statuses: USERS, input: () => ({ body: {} }) },
  'POST /api/contact': {
    statuses: ANYONE,
    input: () => ({ body: { name: 'Test Bruger', email: newAddress(), message: 'Hej' } }),
  },

  'GET /api/admin/users': { statuses: ADMINS, input: ({ cast }) => ({ query: { q: cast.owner.email } }) },
  'GET /api/admin/sign-ups': { statuses: ADMINS },
  'GET /api/admin/usage': { statuses: ADMINS },
  'GET /api/admin/user-log': { statuses: ADMINS },
  'PUT /api/admin/users/:id/name': { statuses: ADMINS, input: aboutStranger({ fname: 'Rettet', lname: 'Navn' }) },
  'PUT /api/admin/users/:id/suspension': { statuses: ADMINS, input: aboutStranger({ suspended: false }) },
};
