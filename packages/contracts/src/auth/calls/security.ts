import * as z from 'zod';
import { type Calls, confirmation, success } from '../../common/call.ts';
import { blankable, id, instant } from '../../common/fields.ts';
import { anyPassword, oneTimeCode, secondFactorBody } from '../inputs.ts';

const setup = success({
  secret: z.string().describe('Base32'),
  uri: z.string().describe('The `otpauth:` link, for a QR code'),
  recoveryCodes: z.array(z.string()),
});
export type SecondFactorSetup = z.infer<typeof setup>;

const login = z
  .object({
    id,
    browser: z.string().optional().describe('Such as "Safari på iOS"'),
    loggedInAt: instant,
    usedAt: instant.describe('To within an hour'),
    current: z.boolean(),
  })
  .meta({ id: 'Login' });
export type Login = z.infer<typeof login>;

export const securityCalls = {
  'GET /api/account/second-factor': {
    summary: 'Whether the account has a second factor, and whether its admin rights depend on one',
    access: 'user',
    reply: success({ enabled: z.boolean(), recoveryCodesLeft: z.int(), required: z.boolean() }),
  },
  'POST /api/account/second-factor/setup': {
    summary:
      'Make a TOTP secret and recovery codes, which hold once confirmed. A session gets the same ones again. 403 `address_unproven` until the address is proven',
    access: 'user',
    body: z.object({ password: anyPassword() }),
    reply: setup,
  },
  'POST /api/account/second-factor': {
    summary: "Confirm the setup with the app's code. It ends the other sessions",
    access: 'user',
    body: secondFactorBody,
    reply: confirmation,
  },
  'DELETE /api/account/second-factor': {
    summary: 'Turn the second factor off. 403 `second_factor_required` without `code`',
    access: 'user',
    body: z.object({ password: anyPassword(), code: blankable(oneTimeCode) }),
    reply: confirmation,
  },
  'GET /api/account/logins': {
    summary: "The caller's sessions: this one, and then the newest. At most 50",
    access: 'user',
    reply: success({ logins: z.array(login) }),
  },
  'DELETE /api/account/logins/:id': {
    summary: "End one of the caller's sessions. Any other id ends nothing",
    access: 'user',
    reply: confirmation,
  },
  'DELETE /api/account/logins': {
    summary: "End all the caller's sessions but this one",
    access: 'user',
    reply: confirmation,
  },
  'GET /api/account/client-address': {
    summary: 'The address that rate limits count the caller under',
    access: 'anyone',
    reply: success({ address: z.string() }),
  },
} as const satisfies Calls;
