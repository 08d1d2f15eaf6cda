import { randomUUID } from 'node:crypto';
import { TEST_PUBLIC_URL } from '@filmhold/service-kit/testing/test-service';
import { afterAll, expect, test } from 'vitest';
import { linkIn, newAccount, newAddress, newLink, onlyMailTo, startMail } from '../../test/mail.ts';

const mail = await startMail();
afterAll(mail.stop);

test('a verification link holds the address, the token and the way back, in both parts', async () => {
  const link = await newLink('a+b/c', newAccount(newAddress('aase+film')));
  const redirectTo = '/produktioner?role=fotograf&page=2#top';
  await mail.deliver('user.verification-requested', { ...link, redirectTo });

  const received = await onlyMailTo(link.email);
  expect(received.Text).toMatch(/Var det ikke dig\?[^]*\/profil\/nulstil-kodeord/);
  expect(received.HTML).toContain('<meta name="viewport" content=');
  const url = linkIn(received);
  expect(url.origin + url.pathname).toBe(`${TEST_PUBLIC_URL}/profil/verificer-email`);
  expect(Object.fromEntries(url.searchParams)).toEqual({ email: link.email, activationString: 'a+b/c', redirectTo });
  expect(received.HTML).toContain(`href="${url.href.replaceAll('&', '&amp;')}"`);
  expect(received.From).toEqual({ Name: 'Filmhold', Address: 'noreply@example.org' });
  expect(received.Text).not.toContain(link.fname);
});

test('a reset link leads to the page for a new password', async () => {
  const link = await newLink('hemmelig');
  await mail.deliver('user.password-reset-requested', link);

  const url = linkIn(await onlyMailTo(link.email));
  expect(url.pathname).toBe('/profil/ny-kode');
  expect(Object.fromEntries(url.searchParams)).toEqual({ email: link.email, token: 'hemmelig' });
});

test('a changed password is told once, however often the event comes', async () => {
  const account = newAccount();
  const envelope = { id: randomUUID() };
  await mail.deliver('user.password-changed', account, envelope);
  await mail.deliver('user.password-changed', account, envelope);
  await mail.deliver('user.registered', account);

  const received = await onlyMailTo(account.email);
  expect(received.Subject).toBe('Din kode til Filmhold er ændret');
  expect(received.Text).toContain('Hej Åse');
  expect(linkIn(received).pathname).toBe('/profil/nulstil-kodeord');
  expect(await mail.deps.sendLog.countDocuments({ userId: account.userId })).toBe(1);
});

test.each([[[1, 2, 3]], [[3, 2, 1]], [[2, 3, 1]], [[3, 1, 2]]])(
  'a recipient ends the same when revisions come as %j',
  async (revisions) => {
    const { userId, ...account } = newAccount();
    const types = ['user.registered', 'user.verified', 'user.updated'] as const;
    for (const revision of revisions) {
      const data = { ...account, userId, lname: `Udgave ${revision}` };
      await mail.deliver(types[revision - 1]!, data, { subject: { id: userId, revision } });
    }
    const recipient = await mail.deps.recipients.findOne({ _id: userId });
    expect(recipient).toEqual({ ...account, _id: userId, lname: 'Udgave 3', revision: 3, verified: true });
  },
);

test.each([
  [true, 'til'],
  [false, 'fra'],
])('a second factor that becomes %s is told', async (enabled, word) => {
  const account = newAccount();
  await mail.deliver('user.second-factor-changed', { ...account, enabled });
  const received = await onlyMailTo(account.email);
  expect(received.Subject).toBe(`Totrinslogin er slået ${word} på Filmhold`);
  expect(linkIn(received).pathname).toBe('/profil/sikkerhed');
});

test('a renamed user is told the new name and the reason', async () => {
  const account = { ...newAccount(), lname: 'Ankersen' };
  await mail.deliver('user.renamed', { ...account, reason: 'Du bad om det.' });
  const received = await onlyMailTo(account.email);
  expect(received.Subject).toBe('Dit navn på Filmhold er rettet');
  expect(received.Text).toMatch(/Du står nu som Åse Ankersen[^]*> Du bad om det\./);
});
