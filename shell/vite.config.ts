import { federationOptions } from '@filmhold/web-kit/build/federation.ts';
import { htmlConfig } from '@filmhold/web-kit/build/html-config.ts';
import { precompress } from '@filmhold/web-kit/build/precompress.ts';
import { federation } from '@module-federation/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';

/** Every page loads all of these, and they compress better as two files than as five. */
const groups = [
  { name: 'federation', test: /@module-federation\/|REMOTE_ENTRY_ID|localSharedImportMap/, priority: 1 },
  { name: 'libraries', test: /node_modules\/(@tanstack|react-router)|web-singletons\/src/ },
];

const webConfig = (): UserConfig => ({
  plugins: [
    react(),
    federation({ ...federationOptions('shell'), name: 'shell', filename: 'assets/remoteEntry-[hash].js' }),
    precompress(),
  ],
  build: {
    outDir: 'dist/web',
    assetsInlineLimit: 0,
    manifest: true,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
});

const RENDERER = "export { renderFrame as default } from '/src/render-frame.tsx';";

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? htmlConfig(RENDERER) : webConfig()));
