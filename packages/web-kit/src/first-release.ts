// A remote built from 0.1.0 declares no navigation, and a shell built from it passes none on. A remote that has been
// down since the shell started has not shown its own. These stand in. They describe that release, so they never change.
import type { AdminTab, Navigation } from './remote-manifest.ts';

const productionTabs: AdminTab[] = [
  { label: 'Anmeldelser', path: '/admin', order: 10 },
  { label: 'Opslag', path: '/admin/opslag', order: 20 },
];

const profileTabs: AdminTab[] = [
  { label: 'Brugere', path: '/admin/brugere', order: 30 },
  { label: 'Log', path: '/admin/log', order: 40 },
];

export const firstReleaseAdminTabs = (): AdminTab[] => [...productionTabs, ...profileTabs];

export const firstReleaseNavigation: Record<string, Navigation> = {
  productions: {
    menu: [
      { label: 'Produktioner', path: '/produktioner', order: 10, place: 'bar', for: 'anyone' },
      {
        label: 'Dine produktioner',
        path: '/profil/produktioner',
        order: 20,
        badge: { field: 'productionNotifications', one: 'ny ansøgning', many: 'nye ansøgninger' },
      },
      { label: 'Opret produktion', path: '/produktioner/opret', order: 30, place: 'action' },
      { label: 'Mine ansøgninger', path: '/profil/ansoegninger', order: 40 },
      { label: 'Jobagenter', path: '/profil/jobagenter', order: 50 },
      { label: 'Opret eksternt opslag', path: '/produktioner/admin-opret', order: 80, for: 'admin' },
      { label: 'Administration', path: '/admin', order: 90, for: 'admin' },
    ],
    adminTabs: productionTabs,
    live: ['own-applications', 'own-productions'],
  },
  profile: {
    menu: [
      { label: 'Mailvalg', path: '/profil/mails', order: 60 },
      { label: 'Rediger profil', path: '/profil/rediger', order: 70 },
    ],
    adminTabs: profileTabs,
    live: [],
  },
  messages: {
    menu: [
      {
        label: 'Beskeder',
        path: '/profil/beskeder',
        order: 10,
        badge: { field: 'unreadMessages', one: 'ulæst', many: 'ulæste' },
      },
    ],
    adminTabs: [],
    live: ['conversations'],
  },
};
