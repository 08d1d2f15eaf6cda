import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { id } from '../../common/fields.ts';
import {
  deleteAccountBody,
  linkRequestBody,
  logInBody,
  profileEditBody,
  resetLink,
  resetPasswordBody,
  signUpBody,
  verificationQuery,
} from '../inputs.ts';

export const accountCalls = {
  'POST /api/signup': {
    summary: 'Create an account and mail its verification link',
    access: 'anyone',
    body: signUpBody,
    reply: confirmation,
  },
  'POST /api/login': {
    summary:
      'Start a session. The right password may get a 403: `email_unverified`, or `second_factor_required` without `code`',
    access: 'anyone',
    body: logInBody,
    reply: confirmation,
  },
  'POST /api/logout': { summary: 'End the session', access: 'anyone', reply: success({}) },
  'PUT /api/profileedit/:id': {
    summary: 'Change the password. 403 `reauth_required` without a recent login or `currentPassword`',
    access: 'user',
    body: profileEditBody,
    reply: confirmation,
  },
  'GET /api/verificer-email': {
    summary:
      'Verify an address. The link works again, and logs no one in. A browser that both opens it and logs in proves the address',
    access: 'anyone',
    query: verificationQuery,
    reply: confirmation.extend({
      redirectTo: z.string().optional().describe("The sign-up's `redirectTo`, until the first login"),
    }),
  },
  'POST /api/resend-verification': {
    summary: 'Mail a new link to an address that is not proven. The reply is the same for any address',
    access: 'anyone',
    body: linkRequestBody,
    reply: confirmation,
  },
  'POST /api/request-password-reset': {
    summary: 'Mail a reset link. The reply is the same for any address',
    access: 'anyone',
    body: linkRequestBody,
    reply: confirmation,
  },
  'GET /api/reset-password': {
    summary: 'Check a reset link without spending it. It is refused as the reset would be',
    access: 'anyone',
    query: resetLink,
    reply: success({}),
  },
  'POST /api/reset-password': {
    summary: 'Spend a reset link: set the password, prove the address and end every session',
    access: 'anyone',
    body: resetPasswordBody,
    reply: confirmation,
  },
  'GET /api/account/export': {
    summary: 'A ZIP of all that is held about the caller. 403 `reauth_required` without a login under 15 minutes old',
    access: 'user',
  },
  'DELETE /api/account': {
    summary:
      'Erase the account and its productions in every service. With a second factor, 403 `second_factor_required` without `code`',
    access: 'user',
    body: deleteAccountBody,
    // A stored result would name the account after its erasure.
    storesNoResult: true,
    reply: confirmation,
  },
  'GET /api/account/erased': {
    summary: 'Whether an account has been erased, for a caller who got no reply to its deletion',
    access: 'anyone',
    query: z.object({ userId: id }),
    reply: success({ erased: z.boolean() }),
  },
} as const satisfies Calls;
