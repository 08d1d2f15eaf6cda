import { afterAll, vi } from 'vitest';

// Test files share a process, so that each library is loaded once. Each file still gets our own modules anew.
vi.resetModules();

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
