import { remoteConfig } from '@filmhold/web-kit/build/remote-config.ts';
import { pdfjsFiles } from './build/pdfjs-files.ts';
import { pictureSizes } from './src/shared/pictures/sizes.ts';

const detail = { page: './src/detail/detail-page.tsx', pictureSizes: pictureSizes.detail };

export default remoteConfig({
  name: 'productions',
  plugins: [pdfjsFiles()],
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
    { path: '/produktioner/:id/hold', page: './src/crew/crew-page.tsx' },
    { path: '/produktioner/:id/book-igen', page: './src/rebook/rebook-page.tsx' },
    { path: '/tilbud/:id', page: './src/offer-page/offer-page.tsx' },
    { path: '/profil/job', page: './src/jobs/jobs-page.tsx' },
    { path: '/profil/folk', page: './src/offers/contacts-page.tsx' },
    { path: '/produktioner/:id/invitation', page: './src/colleagues/invitation-page.tsx' },
    { path: '/produktioner/:id/stilling/:role', ...detail, head: 'GET /api/pages/production/:id/:role' },
    { path: '/profil/ansoegninger', page: './src/applications/applications-page.tsx' },
    { path: '/profil/gemte', page: './src/saved/saved-page.tsx' },
    { path: '/profil/jobagenter', page: './src/alerts/alerts-page.tsx' },
    { path: '/admin', page: './src/moderation/reports-page.tsx' },
    { path: '/admin/opslag', page: './src/moderation/postings-page.tsx' },
    { path: '/profil/produktioner', page: './src/own/own-page.tsx' },
  ],
  components: { OfferToPersonDialog: './src/offers/offer-to-person-dialog.tsx' },
  menu: [
    { label: 'Produktioner', path: '/produktioner', order: 10, place: 'bar', for: 'anyone' },
    {
      label: 'Dine produktioner',
      path: '/profil/produktioner',
      order: 20,
      badge: { field: 'productionNotifications', one: 'ny ansøgning', many: 'nye ansøgninger' },
    },
    { label: 'Opret produktion', path: '/produktioner/opret', order: 30, place: 'action' },
    { label: 'Mine folk', path: '/profil/folk', order: 32 },
    { label: 'Mine job', path: '/profil/job', order: 35 },
    { label: 'Mine ansøgninger', path: '/profil/ansoegninger', order: 40 },
    { label: 'Gemte opslag', path: '/profil/gemte', order: 45 },
    { label: 'Jobagenter', path: '/profil/jobagenter', order: 50 },
    { label: 'Opret eksternt opslag', path: '/produktioner/admin-opret', order: 80, for: 'admin' },
    { label: 'Administration', path: '/admin', order: 90, for: 'admin' },
  ],
  adminTabs: [
    { label: 'Anmeldelser', path: '/admin', order: 10 },
    { label: 'Opslag', path: '/admin/opslag', order: 20 },
  ],
  live: ['own-applications', 'own-productions'],
});
