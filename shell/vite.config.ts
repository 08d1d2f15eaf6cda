import { shakeContracts } from '@filmhold/contracts/build/shake-contracts';
import { federationOptions } from '@filmhold/web-kit/build/federation.ts';
import { precompress } from '@filmhold/web-kit/build/precompress.ts';
import { federation } from '@module-federation/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [
    { ...shakeContracts(), apply: 'build' },
    react(),
    federation({ ...federationOptions('shell'), name: 'shell', filename: 'assets/remoteEntry-[hash].js' }),
    precompress(),
  ],
  build: { outDir: 'dist/web', assetsInlineLimit: 0, manifest: true },
});
