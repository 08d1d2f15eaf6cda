import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { logIn, signedUpUser, type User } from '../../../e2e/support/people.ts';
import { dataFolder } from '../../../e2e/support/stack.ts';
import { ROOT } from '../../../tools/bootstrap/root.js';
import { figure, output, restored, secondsFor, site, TEST_SETTINGS } from './support/cluster.ts';
import { download, expectIntact, type Hire, hire } from './support/hire.ts';
import { underTraffic } from './support/traffic.ts';

const FILE = join(dataFolder, 'site.backup');
const filmhold = (...args: string[]) => output(process.execPath, [join(ROOT, 'tools/bin/filmhold.js'), ...args]);

/** Follows every reference in what these people can see, and counts them. */
async function expectNothingMissing(people: User[]) {
  const ids = people.map(({ id }) => id);
  const references: Promise<unknown>[] = [];
  const isPerson = async (id: string) => expect(ids).toContain(id);
  for (const person of people) {
    for (const { img, positions } of (await person.call('GET /api/profileproductions')).productions) {
      references.push(download(img!));
      for (const { userId, resume, conversationId: id } of positions.flatMap(({ applications }) => applications)) {
        references.push(isPerson(userId), download(resume, person));
        if (id) references.push(person.call('GET /api/conversations/:id', { params: { id } }));
      }
    }
    for (const { productionId: id, participants } of (await person.call('GET /api/conversations')).conversations) {
      references.push(person.call('GET /api/production/:id', { params: { id } }));
      references.push(...participants.map(({ userId }) => isPerson(userId)));
    }
    await Promise.all(references);
  }
  return references.length;
}

test('a backup taken under traffic gives the site back in an empty namespace', async () => {
  await site.use();
  const emails: string[] = [];
  const hires: Hire[] = [];
  async function joinAndBeNoted() {
    const user = await signedUpUser();
    emails.push(user.email);
    return user;
  }
  const hiring = { pauseMs: 100, visit: async () => hires.push(await hire(joinAndBeNoted)) };
  let earlier: Hire[] = [];
  let backupSeconds = 0;
  const { failures } = await underTraffic({ first: hiring, second: hiring }, async () => {
    await expect.poll(() => hires.length, { timeout: 120_000 }).toBeGreaterThan(4);
    earlier = [...hires];
    backupSeconds = await secondsFor(() => filmhold('backup', FILE, ...site.flags));
  });
  expect(failures).toEqual([]);
  expect(hires.length, 'hires by the end of the backup').toBeGreaterThan(earlier.length);

  // As a platform release and a release of slices, with new secrets.
  await restored.create();
  await restored.release(
    'platform',
    'only={platform}',
    `publicUrl=http://localhost:${restored.port}`,
    ...TEST_SETTINGS,
  );
  await restored.release('slices', 'without={platform}', 'sliceDefaults.replicas=1');
  await restored.use();
  await expect(logIn(emails[0]!)).rejects.toThrow(/answered 40\d/);
  const restoreSeconds = await secondsFor(() => filmhold('restore', FILE, ...restored.flags));

  const people: User[] = [];
  for (const email of emails) {
    // Some joined after the backup's moment.
    await logIn(email).then(
      (person) => people.push(person),
      (error: Error) => expect(error.message).toMatch(/answered 40\d/),
    );
  }
  const restoredAs = ({ id }: User) => people.find((person) => person.id === id)!;
  for (const hired of earlier) await expectIntact(hired, restoredAs(hired.producer));
  const references = await expectNothingMissing(people);
  const later = await hire();
  await expectIntact(later, later.producer);

  const size = `${Math.round(statSync(FILE).size / 1000)} kB`;
  figure('Backup under traffic', `${size} in ${backupSeconds} s, while ${hires.length - earlier.length} hires went on`);
  figure('Restore', `${restoreSeconds} s; ${people.length} logins, and ${references} references that all resolve`);
});
