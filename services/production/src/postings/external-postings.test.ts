import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import {
  admin,
  application,
  detail,
  posting,
  producerContactInfo,
  publishExternal,
  service,
} from '../../test/production.ts';

const ADD = 'POST /api/production/admin-add';

test('contact details need a login, and are in no list', async () => {
  const id = await publishExternal();
  expect((await detail(id, newUser())).producerContactInfo).toMatchObject({
    ...producerContactInfo,
    originalLink: null,
  });
  const publicly = [await detail(id), await service.ok('GET /api/productions', { as: admin })];
  expect(publicly[0].isAdminCreated).toBe(true);
  expect(JSON.stringify(publicly)).not.toContain(producerContactInfo.name);
});

test('only an admin posts one, and no one applies to it', async () => {
  const as = newUser();
  expect((await service.refused(ADD, { as, body: posting({ producerContactInfo }) })).status).toBe(403);
  const body = application(await publishExternal());
  expect((await service.refused('POST /api/production/apply', { as, body })).status).toBe(400);
});

test.each([
  [{ name: '' }, 'Producent navn og kontaktinformation er påkrævet.'],
  [{ email: ' ' }, 'Producent navn og kontaktinformation er påkrævet.'],
  [{ originalLink: 'example.org/opslag' }, 'Originalt link skal være en gyldig URL (inkluder http:// eller https://).'],
  [
    { originalLink: 'javascript:alert(1)' },
    'Originalt link skal være en gyldig URL (inkluder http:// eller https://).',
  ],
])('refuses the contact %j', async (fields, message) => {
  const body = posting({ producerContactInfo: { ...producerContactInfo, ...fields } });
  expect(await service.refused(ADD, { as: admin, body })).toMatchObject({ status: 400, message });
});

test('an original link is recognised however it was shared', async () => {
  const id = await publishExternal({
    producerContactInfo: { ...producerContactInfo, originalLink: 'https://www.example.org/opslag/?id=7&utm_source=x' },
  });
  const postedFrom = async (originalLink) =>
    (await service.ok('GET /api/admin/external-postings', { as: admin, query: { originalLink } })).productions;
  expect(await postedFrom('http://m.example.org/opslag?fbclid=1&id=7#top')).toMatchObject([{ id }]);
  expect(await postedFrom('https://www.example.org/opslag/?id=8')).toEqual([]);
});
