import sharp from 'sharp';
import { afterAll, vi } from 'vitest';

// Test files share a process, so that each library is loaded once. Each file still gets our own modules anew.
vi.resetModules();
const environment = { ...process.env };

afterAll(() => {
  // The upload service blocks most picture formats, for the whole process.
  sharp.unblock({ operation: ['VipsForeignLoad'] });
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllEnvs();
  // The fault run removes the servers' URLs, to start servers of its own.
  Object.assign(process.env, environment);
  vi.unstubAllGlobals();
});
