import * as authPages from '@filmhold/contracts/auth/pages';
import * as mailPages from '@filmhold/contracts/mail/pages';
import * as pages from '@filmhold/contracts/production/pages';
import { remoteConfig } from '@filmhold/web-kit/build/remote-config.ts';
import { portraitSizes } from './src/shared/portrait-sizes.ts';

export default remoteConfig({
  name: 'profile',
  routes: [
    { path: '/profil/opret', page: './src/sign-up/sign-up-page.tsx' },
    { path: '/profil/logind', page: './src/log-in/log-in-page.tsx' },
    { path: '/profil/rediger', page: './src/edit/edit-page.tsx' },
    { path: '/profil/nulstil-kodeord', page: './src/reset/forgot-page.tsx' },
    { path: '/profil/ny-kode', page: './src/reset/new-password-page.tsx' },
    { path: '/profil/verificer-email', page: './src/verify/verify-page.tsx' },
    { path: '/profil/slettet', page: './src/own-data/deleted-page.tsx' },
    { path: '/profil/afmeld', page: './src/mails/unsubscribe-page.tsx' },
    { path: pages.people, page: './src/directory/directory-page.tsx', head: 'GET /api/pages/people', query: ['free'] },
    {
      path: pages.person(':id'),
      page: './src/person/person-page.tsx',
      head: 'GET /api/pages/person/:id',
      pictureSizes: portraitSizes.page,
    },
    { path: pages.ownProfile, page: './src/crew-profile/editor-page.tsx' },
    { path: pages.ownCalendar, page: './src/crew-profile/calendar-page.tsx' },
    { path: pages.adminProfileReports, page: './src/admin/profile-reports-page.tsx' },
    { path: mailPages.mailChoices, page: './src/mails/mail-choices-page.tsx' },
    { path: authPages.security, page: './src/security/security-page.tsx' },
    { path: pages.adminUsage, page: './src/admin/usage-page.tsx' },
    { path: authPages.adminUsers, page: './src/admin/users-page.tsx' },
    { path: authPages.adminLog, page: './src/admin/log-page.tsx' },
  ],
  menu: [
    { label: 'Folk', path: pages.people, order: 15, place: 'bar', for: 'anyone' },
    { label: 'Min profilside', path: pages.ownProfile, order: 55 },
    { label: 'Rediger profil', path: '/profil/rediger', order: 70 },
  ],
  adminTabs: [
    { label: 'Profiler', path: pages.adminProfileReports, order: 25 },
    { label: 'Brugere', path: authPages.adminUsers, order: 30 },
    { label: 'Brug', path: pages.adminUsage, order: 35 },
    { label: 'Log', path: authPages.adminLog, order: 40 },
  ],
});
