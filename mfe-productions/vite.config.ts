import { applyParameter } from '@filmhold/contracts/production/pages';
import { remoteConfig } from '@filmhold/web-kit/build/remote-config.ts';
import { pdfjsFiles } from './build/pdfjs-files.ts';
import { pictureSizes } from './src/components/pictures/sizes.ts';

const detail = {
  page: './src/public/posting/detail-page.tsx',
  query: [applyParameter],
  pictureSizes: pictureSizes.detail,
};

export default remoteConfig({
  name: 'productions',
  plugins: [pdfjsFiles()],
  routes: [
    {
      path: '/',
      page: './src/public/front-page/front-page.tsx',
      head: 'GET /api/pages/front',
      pictureSizes: pictureSizes.front,
    },
    {
      path: '/produktioner',
      page: './src/public/browse/browse-page.tsx',
      head: 'GET /api/pages/productions',
      pictureSizes: pictureSizes.list,
    },
    { path: '/produktioner/opret', page: './src/producer/create-production/create-page.tsx' },
    { path: '/produktioner/admin-opret', page: './src/admin/external-posting/external-page.tsx' },
    { path: '/produktioner/:id', ...detail, head: 'GET /api/pages/production/:id' },
    { path: '/produktioner/:id/rediger', page: './src/producer/edit-production/edit-page.tsx' },
    { path: '/produktioner/:id/ansoegere', page: './src/producer/review-applicants/applicants-page.tsx' },
    { path: '/produktioner/:id/hold', page: './src/producer/crew/crew-page.tsx' },
    { path: '/produktioner/:id/book-igen', page: './src/producer/rebook-crew/rebook-page.tsx' },
    { path: '/tilbud/:id', page: './src/worker/answer-offer/offer-page.tsx' },
    { path: '/gaest', page: './src/worker/guest/guest-page.tsx' },
    { path: '/profil/job', page: './src/worker/my-jobs/jobs-page.tsx' },
    { path: '/profil/folk', page: './src/producer/my-people/contacts-page.tsx' },
    { path: '/produktioner/:id/invitation', page: './src/producer/colleagues/invitation-page.tsx' },
    { path: '/produktioner/:id/overtag', page: './src/producer/take-over/take-over-page.tsx' },
    { path: '/produktioner/:id/stilling/:role', ...detail, head: 'GET /api/pages/production/:id/:role' },
    { path: '/profil/ansoegninger', page: './src/worker/my-jobs/redirect-page.tsx' },
    { path: '/profil/gemte', page: './src/worker/saved-postings/saved-page.tsx' },
    { path: '/profil/jobagenter', page: './src/worker/job-alerts/alerts-page.tsx' },
    { path: '/admin', page: './src/admin/moderation/reports-page.tsx' },
    { path: '/admin/opslag', page: './src/admin/moderation/postings-page.tsx' },
    { path: '/profil/produktioner', page: './src/producer/my-productions/own-page.tsx' },
  ],
  components: { OfferToPersonDialog: './src/producer/make-offer/offer-to-person-dialog.tsx' },
  menu: [
    { label: 'Produktioner', path: '/produktioner', order: 10, place: 'bar', for: 'anyone' },
    {
      label: 'Mine job',
      path: '/profil/job',
      order: 15,
      badge: { field: 'waitingAnswers', one: 'venter', many: 'venter' },
    },
    {
      label: 'Dine produktioner',
      path: '/profil/produktioner',
      order: 20,
      badge: { field: 'productionNotifications', plus: 'waitingTasks', one: 'venter', many: 'venter' },
    },
    { label: 'Opret produktion', path: '/produktioner/opret', order: 30, place: 'action' },
    { label: 'Opret eksternt opslag', path: '/produktioner/admin-opret', order: 80, for: 'admin' },
    { label: 'Administration', path: '/admin', order: 90, for: 'admin' },
  ],
  adminTabs: [
    { label: 'Anmeldelser', path: '/admin', order: 10 },
    { label: 'Opslag', path: '/admin/opslag', order: 20 },
  ],
  live: ['own-applications', 'own-productions'],
});
