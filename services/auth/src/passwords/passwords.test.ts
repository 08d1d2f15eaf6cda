import { HOUR, MINUTE } from '@filmhold/service-kit/time';
import { describe, expect, test } from 'vitest';
import {
  auth,
  logIn,
  loginRequest,
  NEW_PASSWORD,
  newAddress,
  PASSWORD,
  resetLink,
  signUp,
  verificationLink,
  verified,
} from '../../test/auth.ts';

const EDIT = 'PUT /api/profileedit/:id';
const RESET = 'POST /api/reset-password';
const edit = ({ as }, body) => ({ as, params: { id: as.id }, body });

describe('a profile edit', () => {
  test('changes the password alone, ends the other sessions and voids reset links', async () => {
    const email = await verified();
    const [here, elsewhere, link] = [await logIn(email), await logIn(email), await resetLink(email)];
    await auth.ok(EDIT, edit(here, { password: NEW_PASSWORD, email: newAddress(), fname: 'Anden' }));

    expect([await here.isAlive(), await elsewhere.isAlive()]).toEqual([true, false]);
    expect((await auth.refused(RESET, link)).status).toBe(400);
    expect((await auth.refused('POST /api/login', loginRequest(email))).status).toBe(401);
    expect((await logIn(email, NEW_PASSWORD)).as.fname).toBe('Test');
  });

  test('changes nothing with an empty password, and refuses a weak one', async () => {
    const email = await verified();
    const browser = await logIn(email);
    await auth.ok(EDIT, edit(browser, { password: '' }));
    expect((await auth.refused(EDIT, edit(browser, { password: 'svag' }))).status).toBe(400);
    await logIn(email);
  });

  test("is refused on another's id", async () => {
    const [mine, theirs] = [await logIn(await verified()), await logIn(await verified())];
    expect((await auth.refused(EDIT, { ...edit(theirs, { password: NEW_PASSWORD }), as: mine.as })).status).toBe(403);
  });

  test('needs the current password 15 minutes after the login', async () => {
    const browser = await logIn(await verified());
    auth.travel(15 * MINUTE);
    for (const currentPassword of [undefined, 'Forkert-1!']) {
      const refusal = await auth.refused(EDIT, edit(browser, { password: NEW_PASSWORD, currentPassword }));
      expect(refusal).toMatchObject({ status: 403, code: 'reauth_required' });
    }
    await auth.ok(EDIT, edit(browser, { password: NEW_PASSWORD, currentPassword: PASSWORD }));
  });

  test('is answered again for its key, though the current password has changed by then', async () => {
    const browser = await logIn(await verified());
    const change = edit(browser, { password: NEW_PASSWORD, currentPassword: PASSWORD });
    const keyed = { ...change, headers: { 'idempotency-key': 'once' } };
    await Promise.all([auth.ok(EDIT, keyed), auth.ok(EDIT, keyed)]);
    await auth.ok(EDIT, keyed);
    expect((await auth.refused(EDIT, change)).status).toBe(403);
    const changes = await auth.emitted('user.password-changed');
    expect(changes.filter(({ userId }) => userId === browser.as.id)).toHaveLength(1);
  });

  test('is refused for a session that a reset has just ended', async () => {
    const email = await verified();
    const intruder = await logIn(email);
    await auth.ok(RESET, await resetLink(email));
    expect((await auth.refused(EDIT, edit(intruder, { password: PASSWORD }))).status).toBe(403);
  });
});

describe('a reset', () => {
  test('works once, also when two race, and ends every session', async () => {
    const email = await verified();
    const [browser, link] = [await logIn(email), await resetLink(email)];
    expect((await auth.refused(RESET, { body: { ...link.body, newPassword: 'svag' } })).status).toBe(400);
    const replies = await Promise.all([auth.send(RESET, link), auth.send(RESET, link)]);
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200, 400]));
    expect(await browser.isAlive()).toBe(false);
    await logIn(email, NEW_PASSWORD);
  });

  test('gives an address back to its owner when someone else signed up with it', async () => {
    const email = await signUp();
    await auth.ok(RESET, await resetLink(email));
    await logIn(email, NEW_PASSWORD);
    expect((await auth.refused('POST /api/login', loginRequest(email))).status).toBe(401);
  });

  test('lasts an hour, and does not take a verification link', async () => {
    const email = await signUp();
    const link = await resetLink(email);
    const token = (await verificationLink(email)).query.activationString;
    expect((await auth.refused(RESET, { body: { ...link.body, token } })).status).toBe(400);
    auth.travel(HOUR);
    expect(await auth.refused(RESET, link)).toMatchObject({ status: 400, expired: true });
  });

  test('link is checked without being spent, and is refused as the reset would be', async () => {
    const [spent, late] = [await resetLink(await signUp()), await resetLink(await signUp())];
    const asked = ({ body: { email, token } }) => ({ query: { email, token } });
    await auth.ok('GET /api/reset-password', asked(spent));
    await auth.ok(RESET, spent);
    auth.travel(HOUR);
    expect(await auth.refused('GET /api/reset-password', asked(spent))).toMatchObject({ code: 'link_invalid' });
    expect(await auth.refused('GET /api/reset-password', asked(late))).toMatchObject({ status: 400, expired: true });
  });

  test('is asked for with the same answer for any address', async () => {
    const request = (email) => auth.ok('POST /api/request-password-reset', { body: { email } });
    expect(await request(newAddress())).toEqual(await request(await verified()));
  });
});
