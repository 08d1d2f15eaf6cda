import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import {
  addColleague,
  admin,
  applied,
  apply,
  decide,
  detail,
  isListed,
  posting,
  producerContactInfo,
  publish,
  publishExternal,
  service,
  uploaded,
} from '../../../test/production.ts';

const EDIT = 'PUT /api/production/:id';
const extras = {
  productionType: 'kortfilm',
  company: 'Eksempel Film',
  shootStart: '2099-03-29',
  shootEnd: '2099-10-25',
  deadline: '2099-03-01',
};
const photographer = {
  role: 'fotograf',
  description: 'Håndholdt',
  title: '2. unit',
  count: 2,
  remote: true,
  pay: { type: 'fast', amount: 3500, unit: 'dag' },
};

test('an omitted optional field stays, and null clears it', async () => {
  const as = newUser();
  const { url: img } = uploaded(as, 'image');
  const params = { id: await publish(as, { ...extras, img, positions: [photographer] }) };

  await service.ok(EDIT, { as, params, body: posting({ title: 'Ny titel', positions: [{ role: 'fotograf' }] }) });
  expect(await detail(params.id)).toMatchObject({ title: 'Ny titel', ...extras, img, positions: [photographer] });

  const cleared = { productionType: null, company: null, shootStart: null, shootEnd: null, deadline: null, img: null };
  const positions = [{ role: 'fotograf', description: null, title: null, count: null, remote: null, pay: null }];
  await service.ok(EDIT, { as, params, body: posting({ ...cleared, positions }) });
  expect(await detail(params.id)).toMatchObject({
    ...cleared,
    positions: [{ description: '', title: null, count: 1, remote: false, pay: null }],
  });
});

test.each([
  [{ deadline: '2099-02-29' }, 'deadline'],
  [{ deadline: '1.3.2099' }, 'deadline'],
  [{ shootStart: '2099-10-26' }, 'shootEnd'],
  [{ productionType: 'opera' }, 'productionType'],
  [{ positions: [{ role: 'fotograf', count: 0 }] }, 'positions.0.count'],
  [{ positions: [{ role: 'fotograf', pay: { type: 'fast', amount: 'en del' } }] }, 'positions.0.pay.amount'],
  [{ positions: [{ role: 'fotograf', pay: { amount: 100 } }] }, 'positions.0.pay.type'],
])('refuses %j', async (fields, field) => {
  const as = newUser();
  const refusal = await service.refused(EDIT, { as, params: { id: await publish(as, extras) }, body: posting(fields) });
  expect([refusal.status, Object.keys(refusal.fields)]).toEqual([400, [field]]);
});

test('keeps applications, and refuses to drop their role or the place of a hire', async () => {
  const { producer: as, productionId, params, applicationId } = await applied({ positions: [photographer] });
  await decide(as, applicationId, 'hired');
  await decide(as, await apply(newUser(), productionId), 'hired');
  for (const positions of [[{ role: 'klipper' }], [{ role: 'fotograf', count: 1 }]]) {
    expect((await service.refused(EDIT, { as, params, body: posting({ positions }) })).status).toBe(409);
  }
  expect(await isListed(productionId)).toBe(false);
  await service.ok(EDIT, { as, params, body: posting({ positions: [{ role: 'fotograf', count: 3 }] }) });
  expect([(await detail(productionId, as)).positions[0].applications.length, await isListed(productionId)]).toEqual([
    2,
    true,
  ]);
});

test("a colleague saves the owner's picture again, but no stranger or admin edits", async () => {
  const [owner, colleague] = [newUser(), newUser()];
  const body = posting({ img: uploaded(owner, 'image').url });
  const params = { id: await publish(owner, body) };
  await addColleague(colleague, owner, params.id);
  await service.ok(EDIT, { as: colleague, params, body });
  expect((await detail(params.id)).img).toBe(body.img);
  for (const as of [newUser(), admin]) expect((await service.refused(EDIT, { as, params, body })).status).toBe(403);
});

test('any admin edits an external posting, which is logged with who and why', async () => {
  const [params, as] = [{ id: await publishExternal() }, newUser({ admin: true })];
  const body = posting({ producerContactInfo: { ...producerContactInfo, phone: '12 34 56 78' }, reason: 'Nyt nummer' });
  await service.ok(EDIT, { as, params, body });
  expect((await detail(params.id, newUser())).producerContactInfo.phone).toBe('12 34 56 78');
  const { actions } = await service.ok('GET /api/admin/production-log', { as });
  expect(actions[0]).toMatchObject({
    adminId: as.id,
    action: 'external.edited',
    targetId: params.id,
    reason: 'Nyt nummer',
  });
});

test('contact details in an edit do not make a production external', async () => {
  const as = newUser();
  const params = { id: await publish(as) };
  await service.ok(EDIT, { as, params, body: posting({ producerContactInfo }) });
  expect((await detail(params.id)).isAdminCreated).toBe(false);
});
