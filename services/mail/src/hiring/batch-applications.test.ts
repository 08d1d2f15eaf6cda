import * as pages from '@filmhold/contracts/production/pages';
import { MINUTE } from '@filmhold/service-kit/time';
import { afterAll, expect, test } from 'vitest';
import { linkIn, startMail } from '../../test/mail.ts';
import { applicationTo, atRevision, type Member, productionOf, helpersFor } from '../../test/fixtures.ts';
import { sendDueBatches } from './batch-applications.ts';

const mail = await startMail();
afterAll(mail.stop);
const replica = await mail.startReplica();
const { join, inboxOf, travelWhenIdle } = helpersFor(mail);
const apply = (application) => mail.deliver('application.submitted', application);
const subjectsOf = async (member: Member) => (await inboxOf(member)).map(({ Subject }) => Subject);

async function pass(minutes: number) {
  await travelWhenIdle(minutes * MINUTE);
  await Promise.all([mail.deps, replica.deps].map(sendDueBatches));
}

test('the first leaves at once, and the rest reach each manager in one mail ten minutes on, with two replicas', async () => {
  const managers = [await join(), await join()];
  const production = productionOf(...managers);
  const { productionTitle, productionId } = production;
  await Promise.all(Array.from({ length: 3 }, () => apply(applicationTo(production))));
  await apply(applicationTo(production, undefined, 'klipper'));
  await pass(9);
  for (const manager of managers) expect(await subjectsOf(manager)).toEqual([`Ny ansøgning til ${productionTitle}`]);

  await pass(1);
  for (const manager of managers) {
    const [batched, first, ...more] = await inboxOf(manager);
    expect(batched!.Subject).toBe(`3 nye ansøgninger til ${productionTitle}`);
    expect(batched!.Text).toMatch(/Fotograf: 2 nye\s+Klipper: 1 ny\s/);
    expect(linkIn(first!).pathname).toBe(pages.applicants(productionId));
    expect(more).toEqual([]);
  }
});

test('a batch that is sent starts a new ten-minute window, and after an empty one the next leaves at once', async () => {
  const owner = await join();
  const production = productionOf(owner);
  const counts: number[] = [];
  for (const minutes of [0, 10, 9, 1]) {
    await apply(applicationTo(production));
    await pass(minutes);
    counts.push((await inboxOf(owner)).length);
  }
  expect(counts).toEqual([1, 2, 2, 3]);
  await pass(60);
  await apply(applicationTo(production));
  expect(await inboxOf(owner)).toHaveLength(4);
});

test("each production's first leaves at once, and later ones to several share a mail", async () => {
  const owner = await join();
  const both = [productionOf(owner), productionOf(owner)];
  for (const production of [...both, ...both]) await apply(applicationTo(production));
  expect(await inboxOf(owner)).toHaveLength(2);
  await pass(10);
  const [batched] = await inboxOf(owner);
  expect(batched!.Subject).toBe('2 nye ansøgninger til dine produktioner');
  for (const { productionTitle } of both) expect(batched!.Text).toContain(productionTitle);
});

test('a withdrawn application is no news, whichever event comes first', async () => {
  const owner = await join();
  const production = productionOf(owner);
  const [early, late] = [applicationTo(production), applicationTo(production)];
  await apply(applicationTo(production));
  await apply(early);
  for (const each of [early, late])
    await mail.deliver('application.withdrawn', { ...each, wasHired: false }, atRevision(2));
  await apply(late);
  await pass(10);
  expect(await inboxOf(owner)).toHaveLength(1);
});
