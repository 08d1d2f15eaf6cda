import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '**/*.spec.ts',
  outputDir: process.env.FILMHOLD_TEST_RESULTS ?? '../test-results/browser',
  fullyParallel: true,
  // A test also waits for mail and timers, so two cores keep three going.
  workers: Math.min(availableParallelism() + 1, 4),
  reporter: 'list',
  // The browsers share their cores with the ten processes and four servers.
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    locale: 'da-DK',
    timezoneId: 'Europe/Copenhagen',
    viewport: { width: 1280, height: 800 },
    // Without a GPU, each frame of a spinner or a skeleton is drawn by the cores that run the tests.
    reducedMotion: 'reduce',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: ['--disable-gpu'] },
  },
});
