import { slices } from '@filmhold/tools/slices';
import { expect, test } from '@playwright/test';
import { figure, launched, outside, restored, secondsFor, site } from './support/cluster.ts';
import { makeBuckets, startOutsideServers } from './support/outside-servers.ts';
import { installSteps, issueCertificate, operatorOf, SITE_URL, siteFolder } from './support/runbook.ts';
import { startTraefik } from './support/traefik.ts';

test("the runbook's install, word for word, gives a public site on outside servers", async () => {
  // The node has room for one site at a time.
  await Promise.all([site.remove(), restored.remove()]);
  await Promise.all([startOutsideServers(), startTraefik()]);

  const steps = installSteps();
  const { follow, fillInValues } = await operatorOf('production');
  let report = '';
  const seconds = await secondsFor(async () => {
    await follow(steps.images);
    await follow(steps.values);
    await fillInValues();
    await follow(steps.secrets);
    await makeBuckets(siteFolder('production'));
    await follow(steps.databaseUsers);
    await issueCertificate();
    await follow(steps.install);
    report = await follow(steps.check);
  });

  expect(report).toContain('The last backup was stored');
  expect(report).toContain('Admins without a second factor: admin@example.org');
  expect(report).toContain('Faults: 0. Warnings: 1.');
  const pods = await launched.pods();
  expect(pods).toHaveLength(2 * slices.length);
  expect(pods.filter(({ restarts }) => restarts !== 0)).toEqual([]);
  await outside.use(SITE_URL);
  figure("The runbook's install", `${seconds} s, with the images' layers cached`);
});
