import { remoteConfig } from '@filmhold/web-kit/build/remote-config.ts';

export default remoteConfig({
  name: 'sample',
  routes: [
    { path: '/ting', page: './src/list-page.tsx' },
    { path: '/ting/:id', page: './src/item-page.tsx', head: 'GET /api/pages/production/:id' },
  ],
});
