import { remoteConfig } from '@filmhold/web-kit/build/remote-config.ts';

export default remoteConfig({
  name: 'productions',
  routes: [
    { path: '/', page: './src/front/front-page.tsx' },
    { path: '/produktioner', page: './src/browse/browse-page.tsx' },
    { path: '/produktioner/opret', page: './src/create/create-page.tsx' },
    { path: '/produktioner/admin-opret', page: './src/create/external-page.tsx' },
    { path: '/produktioner/:id', page: './src/detail/detail-page.tsx' },
    { path: '/profil/produktioner', page: './src/own/own-page.tsx' },
  ],
});
