import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['**/*.test.{ts,tsx}'],
    exclude: ['**/node_modules/**', '**/dist/**', '.*/**'],
    globalSetup: './tools/src/stack/servers/test-servers.ts',
    isolate: false,
    // Node loads the code that most files share, once for each worker. Vitest would evaluate it again for each file.
    server: {
      deps: { external: [/\/packages\/(contracts|service-kit)\/src\/(?!.*\.test\.ts$)/] },
    },
    setupFiles: './tools/test/fresh-modules.ts',
    // Most of a test's time goes on waiting for a server, so even two cores keep three files going.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // The servers are real, and share the cores with the tests.
    testTimeout: 30_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
