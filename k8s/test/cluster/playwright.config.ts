import { defineConfig } from '@playwright/test';
import local from '../../../e2e/playwright.config.ts';

const project = (name: string) => ({ name, testMatch: `${name}.spec.ts` });

// `npm run test:cluster` runs this inside the cluster's namespaces. The projects run in this order, on one site.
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
    { name: 'journey', testDir: '../../../e2e', testMatch: 'journey.spec.ts', dependencies: ['install'] },
    ...['rolling-update', 'remote-release', 'server-loss', 'backup'].map((name) => ({
      ...project(name),
      dependencies: ['install'],
    })),
  ],
});
