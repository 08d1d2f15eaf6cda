import { defineConfig } from '@playwright/test';
import local from '../../../e2e/playwright.config.ts';

const project = (name: string) => ({ name, testMatch: `${name}.spec.ts` });
const journey = (name: string) => ({ name, testDir: '../../../e2e', testMatch: 'journey.spec.ts' });
const after = (first: string, ...projects: object[]) => projects.map((each) => ({ ...each, dependencies: [first] }));

// `npm run test:cluster` runs this inside the cluster's namespaces. The projects run in this order: first on a
// site with the default values, and from `launch` on, on the one that the runbook installs.
export default defineConfig({
  ...local,
  outputDir: '../../../test-results/cluster',
  globalSetup: './support/relays.ts',
  fullyParallel: false,
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 30_000 },
  projects: [
    ...['alerts', 'install'].map(project),
    ...after(
      'install',
      journey('journey'),
      ...['rolling-update', 'remote-release', 'server-loss', 'backup', 'launch'].map(project),
    ),
    ...after(
      'launch',
      // Chromium does not know the test's own certificate. Node does, and checks it.
      { ...journey('public-journey'), grepInvert: /@system/, use: { ignoreHTTPSErrors: true } },
      ...['proxy', 'upgrade', 'scheduled-backup'].map(project),
    ),
  ],
});
