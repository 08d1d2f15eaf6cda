import { MINUTE } from '@filmhold/service-kit/time';
import { afterAll, expect, test } from 'vitest';
import { applicationTo, helpersFor, type Member, productionOf } from '../../test/fixtures.ts';
import { onlyMailTo, startMail } from '../../test/mail.ts';

const mail = await startMail();
afterAll(mail.stop);
const { join, inboxOf, travelWhenIdle } = helpersFor(mail);

const block = (blocker: Member, blocked: Member) =>
  mail.deliver('blocks.changed', { userId: blocker.userId, blockedIds: [blocked.userId] });

test("a decision is told in Filmhold's own words while a block holds", async () => {
  const [producer, worker] = [await join(), await join()];
  await block(worker, producer);
  await mail.deliver('application.decided', {
    ...applicationTo(productionOf(producer), worker),
    status: 'hired',
    wasHired: false,
    cause: 'decision',
    decidedBy: producer.person,
    message: 'Ring til mig',
  });
  const { Text } = await onlyMailTo(worker.email);
  expect(Text).toContain('Du er hyret');
  expect(Text).not.toMatch(/Ring til mig|samtale/);
});

test('a removed colleague gets none of the applications that were gathered for them', async () => {
  const [owner, colleague] = [await join(), await join()];
  const production = productionOf(owner, colleague);
  for (let sent = 0; sent < 3; sent++) await mail.deliver('application.submitted', applicationTo(production));
  expect(await inboxOf(colleague)).toHaveLength(1);
  const { productionId } = production;
  await mail.deliver('production.managers-changed', {
    productionId,
    managers: [owner.person],
    removedIds: [colleague.userId],
  });
  await travelWhenIdle(11 * MINUTE);
  await mail.runTimers();
  expect([(await inboxOf(owner)).length, (await inboxOf(colleague)).length]).toEqual([2, 1]);
});

test('an invitation is not mailed once it is withdrawn, nor across a block', async () => {
  const [owner, withdrawn, blocker, other] = [await join(), await join(), await join(), await join()];
  const { productionId, productionTitle } = productionOf(owner);
  const occurredAt = mail.deps.now().toISOString();
  await mail.deliver('production.invitation-withdrawn', { productionId, email: withdrawn.email });
  await block(blocker, owner);
  for (const { email } of [withdrawn, blocker, other]) {
    const invited = { productionId, productionTitle, owner: owner.person, email, expiresAt: occurredAt };
    await mail.deliver('production.colleague-invited', invited, { occurredAt });
  }
  const inboxes = [await inboxOf(withdrawn), await inboxOf(blocker), await inboxOf(other)];
  expect(inboxes.map(({ length }) => length)).toEqual([0, 0, 1]);
});
