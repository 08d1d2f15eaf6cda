import { INBOX } from '@filmhold/service-kit/events/inbox';
import { outboxOf } from '@filmhold/service-kit/events/outbox';
import { expect, onTestFinished, test, vi } from 'vitest';
import { applicationTo, atRevision, helpersFor, productionOf } from '../../test/fixtures.ts';
import { newLink, onlyMailTo, startMail } from '../../test/mail.ts';
import { mailService } from '../service.ts';

const RUSH = 500;
const deleted = { status: 'declined', wasHired: false, cause: 'deleted' };

test.each([
  ['application.submitted', {}],
  ['application.decided', deleted],
] as const)("a sign-up's mail passes a rush of %s", async (type, decision) => {
  // The rush is held until all of it is in the queue, so that the order does not depend on the machine's speed.
  const queued = Promise.withResolvers<void>();
  const handle = mailService.events[type];
  const held = vi
    .spyOn(mailService.events, type)
    .mockImplementation((...args) => queued.promise.then(() => handle(...args)));
  // The test sends the rush through mail's own relay, which must know the priorities that production's relay gives.
  const relayed = vi.spyOn(mailService.contract, 'events', 'get').mockReturnValue(mailService.contract.consumes);
  const mail = await startMail();
  onTestFinished(async () => {
    queued.resolve();
    held.mockRestore();
    relayed.mockRestore();
    await mail.stop();
  });
  const production = productionOf(await helpersFor(mail).join());
  const link = await newLink('nøgle');
  const facts = Array.from({ length: RUSH }, () => ({
    ...atRevision(1),
    data: { ...applicationTo(production), ...decision },
  }));
  await mail.deps.transact(async ({ emit, emitAll }) => {
    await emitAll(type, facts);
    await emit('user.verification-requested', atRevision(1).subject, link);
  });
  await expect.poll(() => outboxOf(mail.db).countDocuments({ sentAt: null })).toBe(0);
  queued.resolve();

  await onlyMailTo(link.email);
  const { queuedAt } = (await mail.deps.sendLog.findOne({ kind: 'user.verification-requested' }))!;
  expect(await mail.db.collection(INBOX).countDocuments({ handledAt: { $lt: queuedAt } })).toBeLessThan(RUSH / 2);
});

test("a decline leaves in the job alerts' lane, and a hire or its undoing does not", async () => {
  const mail = await startMail();
  onTestFinished(mail.stop);
  const isBulk: boolean[] = [];
  for (const decision of [
    deleted,
    { ...deleted, wasHired: true },
    { ...deleted, status: 'hired', cause: 'decision' },
  ]) {
    const application = applicationTo(productionOf());
    await mail.deliver('application.decided', { ...application, ...decision });
    isBulk.push((await mail.deps.sendLog.findOne({ userId: application.applicant.userId }))!.bulk ?? false);
  }
  expect(isBulk).toEqual([true, false, false]);
});
