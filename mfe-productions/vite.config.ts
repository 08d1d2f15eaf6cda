import { remoteConfig } from '@filmhold/web-kit/build/remote-config.ts';
import { pictureSizes } from './src/shared/pictures/sizes.ts';

const detail = { page: './src/detail/detail-page.tsx', pictureSizes: pictureSizes.detail };

export default remoteConfig({
  name: 'productions',
  routes: [
    { path: '/', page: './src/front/front-page.tsx', head: 'GET /api/pages/front', pictureSizes: pictureSizes.front },
    {
      path: '/produktioner',
      page: './src/browse/browse-page.tsx',
      head: 'GET /api/pages/productions',
      pictureSizes: pictureSizes.list,
    },
    { path: '/produktioner/opret', page: './src/create/create-page.tsx' },
    { path: '/produktioner/admin-opret', page: './src/create/external-page.tsx' },
    { path: '/produktioner/:id', ...detail, head: 'GET /api/pages/production/:id' },
    { path: '/produktioner/:id/rediger', page: './src/edit/edit-page.tsx' },
    { path: '/produktioner/:id/ansoegere', page: './src/applicants/applicants-page.tsx' },
    { path: '/produktioner/:id/invitation', page: './src/colleagues/invitation-page.tsx' },
    { path: '/produktioner/:id/stilling/:role', ...detail, head: 'GET /api/pages/production/:id/:role' },
    { path: '/profil/ansoegninger', page: './src/applications/applications-page.tsx' },
    { path: '/profil/jobagenter', page: './src/alerts/alerts-page.tsx' },
    { path: '/admin', page: './src/moderation/reports-page.tsx' },
    { path: '/admin/opslag', page: './src/moderation/postings-page.tsx' },
    { path: '/profil/produktioner', page: './src/own/own-page.tsx' },
  ],
});
