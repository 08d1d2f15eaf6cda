import { expect, test } from 'vitest';
import { addHire, block, hire, jobOf, statusFor } from '../../../test/booking.ts';
import { suspend } from '../../../test/people.ts';
import { addColleague, application, applied, decide, service } from '../../../test/production.ts';

const hireThem = ({ producer, applicationId }) => hire(producer, applicationId);
const fill = ({ producer, productionId }) => addHire({ producer, id: productionId });
const close = ({ producer, params }, body = {}) =>
  service.ok('POST /api/production/:id/close', { as: producer, params, body });
const blockThem = ({ producer, worker }) => block(producer, worker);
const suspendOwner = ({ producer }) => suspend(producer);
const joinManagers = ({ producer, worker, productionId }) => addColleague(worker, producer, productionId);

test.each([
  ['waits', true, []],
  ['waits in a filled position', false, [fill]],
  ['waits behind a block', false, [blockThem]],
  ['waits at a suspended owner', false, [suspendOwner]],
  ['is from someone who has become a manager', false, [joinManagers]],
  ['was for a position that is now closed', false, [(scene) => close(scene, { role: 'fotograf' })]],
  ['was for a production that is now closed', false, [close]],
  ['is a hire in a closed production', true, [hireThem, close]],
  ['is a hire behind a block', false, [hireThem, blockThem]],
  ['is a hire at a suspended owner', false, [hireThem, suspendOwner]],
])('an application that %s has canUpdate %s, and sending it again agrees', async (_, expected, steps) => {
  const scene = await applied();
  for (const step of steps) await step(scene);
  const { canUpdate = false } = await jobOf(scene.worker);
  const status = await statusFor('POST /api/production/apply', {
    as: scene.worker,
    body: application(scene.productionId),
  });
  expect({ canUpdate, isAccepted: status === 200 }).toEqual({ canUpdate: expected, isAccepted: expected });
});

test('a decline cannot be updated, although its position is open', async () => {
  const { producer, worker, applicationId } = await applied();
  await decide(producer, applicationId, 'declined');
  expect(await jobOf(worker)).not.toHaveProperty('canUpdate');
});

test('an application that still waits after the deadline cannot be updated', async () => {
  const { worker } = await applied({ deadline: '2098-03-01' });
  service.travel(new Date('2098-03-02T12:00:00Z'));
  const { status, canUpdate } = await jobOf(worker);
  expect([status, canUpdate]).toEqual(['received', undefined]);
});
