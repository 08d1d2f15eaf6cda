import { randomUUID } from 'node:crypto';
import { outboxOf } from '@filmhold/service-kit/events/outbox';
import { currentRequestId } from '@filmhold/service-kit/process/request-context';
import { Collection } from 'mongodb';
import { expect, test, vi } from 'vitest';
import { ADMIN_EMAIL, auth, loginRequest, newAddress, signUp, verified } from '../../test/auth.ts';

// This is the spy from test/auth.ts, so it is imported after that file.
const { argon2 } = await import('node:crypto');

const operations = [];
for (const method of [
  'find',
  'findOne',
  'findOneAndUpdate',
  'insertOne',
  'insertMany',
  'updateOne',
  'deleteOne',
  'deleteMany',
]) {
  const real = Collection.prototype[method];
  vi.spyOn(Collection.prototype, method).mockImplementation(function (...args) {
    operations.push({ requestId: currentRequestId(), what: `${this.collectionName}.${method}` });
    return real.apply(this, args);
  });
}

/** The reply, each database operation and the cost of each hash. */
async function workOf(call, email) {
  const requestId = randomUUID();
  vi.mocked(argon2).mockClear();
  const response = await auth.send(call, loginRequest(email, 'Forkert-1!', { 'x-request-id': requestId }));
  return {
    reply: `${response.status} ${await response.text()}`,
    database: operations.filter((operation) => operation.requestId === requestId).map(({ what }) => what),
    hashes: vi
      .mocked(argon2)
      .mock.calls.map(([kind, { memory, passes, parallelism }]) => [kind, memory, passes, parallelism]),
  };
}

const [known, unverified] = [await verified(), await signUp()];

test.each([
  ['POST /api/login', 'users.find', 1],
  ['POST /api/request-password-reset', 'outbox.insertMany', 0],
  ['POST /api/resend-verification', 'outbox.insertMany', 0],
])('%s does the same work for any address', async (call, operation, hashCount) => {
  const forUnknown = await workOf(call, newAddress());
  expect(forUnknown.database).toContain(operation);
  expect(forUnknown.hashes).toHaveLength(hashCount);
  // The admin has no password yet.
  for (const email of [known, unverified, ADMIN_EMAIL]) expect(await workOf(call, email)).toEqual(forUnknown);
});

test('a link for an unknown address is neither stored nor sent', async () => {
  const counts = () => Promise.all([auth.deps.links.countDocuments(), outboxOf(auth.db).countDocuments()]);
  const before = await counts();
  await auth.ok('POST /api/request-password-reset', { body: { email: newAddress() } });
  expect(await counts()).toEqual(before);
});
