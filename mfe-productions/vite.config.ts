import { remoteConfig } from '@filmhold/web-kit/build/remote-config.ts';

export default remoteConfig({
  name: 'productions',
  routes: [
    { path: '/', page: './src/front/front-page.tsx' },
    { path: '/produktioner', page: './src/browse/browse-page.tsx' },
    { path: '/produktioner/opret', page: './src/create/create-page.tsx' },
    { path: '/produktioner/admin-opret', page: './src/create/external-page.tsx' },
    { path: '/produktioner/:id', page: './src/detail/detail-page.tsx' },
    { path: '/produktioner/:id/rediger', page: './src/edit/edit-page.tsx' },
    { path: '/produktioner/:id/ansoegere', page: './src/applicants/applicants-page.tsx' },
    { path: '/produktioner/:id/invitation', page: './src/sharing/invitation-page.tsx' },
    { path: '/produktioner/:id/stilling/:role', page: './src/detail/detail-page.tsx' },
    { path: '/profil/ansoegninger', page: './src/applications/applications-page.tsx' },
    { path: '/profil/jobagenter', page: './src/alerts/alerts-page.tsx' },
    { path: '/admin', page: './src/moderation/reports-page.tsx' },
    { path: '/admin/opslag', page: './src/moderation/postings-page.tsx' },
    { path: '/profil/produktioner', page: './src/own/own-page.tsx' },
  ],
});
