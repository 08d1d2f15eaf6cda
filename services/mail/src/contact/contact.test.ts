import { randomUUID } from 'node:crypto';
import { gatewayHeaders } from '@filmhold/contracts/gateway/headers';
import { afterAll, expect, test } from 'vitest';
import { newAddress, onlyMail, startMail } from '../../test/mail.ts';

const inbox = newAddress('kontakt');
const mail = await startMail({ CONTACT_EMAIL: inbox });
afterAll(mail.stop);

function contact(fields = {}, headers = {}) {
  return {
    body: { name: 'Åse Prøve', email: newAddress(), message: 'Hej', ...fields },
    headers: { [gatewayHeaders.clientAddress]: randomUUID(), ...headers },
  };
}

test('a message reaches the site’s inbox as it was typed, and can be answered', async () => {
  const typed = { name: 'Bo "B&B" <Ø>', subject: 'Lys & <lyd> 🎬', message: '<img src=x> & "så"\r\n\r\n  videre 🎥' };
  const request = contact(typed);
  await mail.ok('POST /api/contact', request);

  const received = await onlyMail(`to:"${inbox}" reply-to:"${request.body.email}"`);
  expect(received.ReplyTo).toEqual([{ Name: typed.name, Address: request.body.email }]);
  expect(received.Subject).toBe('Kontakt: Lys & <lyd> 🎬');
  expect(received.Text).toContain('> <img src=x> & "så"\r\n> \r\n>   videre 🎥');
  expect(received.HTML).toContain('&lt;img src=x&gt; &amp; &quot;så&quot;<br><br>  videre 🎥');
  expect(received.HTML).not.toMatch(/<img|<lyd>|<Ø>|url\(/);
});

test('a line break in a name or subject starts no header', async () => {
  const smuggled = `\r\nBcc: ${newAddress()}`;
  const request = contact({ name: `Bo${smuggled}`, subject: `Hej${smuggled}` });
  await mail.ok('POST /api/contact', request);
  const received = await onlyMail(`to:"${inbox}" reply-to:"${request.body.email}"`);
  expect(received.Subject).toMatch(/^Kontakt: Hej +Bcc/);
  expect(received.Bcc ?? []).toEqual([]);
});

test.each(['name', 'email', 'message'])('%s is required', async (field) => {
  expect(await mail.refused('POST /api/contact', contact({ [field]: ' ' }))).toMatchObject({
    status: 400,
    fields: { [field]: 'Udfyld venligst alle påkrævede felter.' },
  });
});

test('a double click sends one mail', async () => {
  const before = await mail.deps.sendLog.countDocuments();
  const request = contact({}, { 'idempotency-key': 'klik' });
  await Promise.all([mail.ok('POST /api/contact', request), mail.ok('POST /api/contact', request)]);
  expect(await mail.deps.sendLog.countDocuments()).toBe(before + 1);
});

test('one client address may send ten an hour, across replicas', async () => {
  const replica = await mail.startReplica();
  const request = contact();
  for (let sent = 0; sent < 10; sent++) await (sent % 2 ? mail : replica).ok('POST /api/contact', request);
  const { status, headers } = await mail.refused('POST /api/contact', request);
  expect(status).toBe(429);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(3000);
  await mail.ok('POST /api/contact', contact());
});
