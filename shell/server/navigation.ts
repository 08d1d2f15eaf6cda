import type { MenuEntry, Navigation } from '@filmhold/web-kit/remote-manifest.ts';
import type { RemoteState } from './remote-watch.ts';

/** The entries that the top bar must have even when their remote has been down since the shell started. */
const ESSENTIAL_MENU: MenuEntry[] = [
  { label: 'Produktioner', path: '/produktioner', order: 10, place: 'bar', for: 'anyone' },
  {
    label: 'Beskeder',
    path: '/profil/beskeder',
    order: 10,
    badge: { field: 'unreadMessages', one: 'ulæst', many: 'ulæste' },
  },
  {
    label: 'Dine produktioner',
    path: '/profil/produktioner',
    order: 20,
    badge: { field: 'productionNotifications', plus: 'waitingTasks', one: 'venter', many: 'venter' },
  },
  { label: 'Opret produktion', path: '/produktioner/opret', order: 30, place: 'action' },
  { label: 'Rediger profil', path: '/profil/rediger', order: 70 },
];

const byOrder = (one: { order: number }, other: { order: number }): number => one.order - other.order;

/** A remote that goes down keeps the entries of its last manifest, so an outage does not change the menu. */
export function navigationOf(states: RemoteState[]): Navigation {
  const declared = states.flatMap(({ manifest }) => manifest?.navigation ?? []);
  const entries = declared.flatMap(({ menu }) => menu);
  const isMissing = ({ path }: MenuEntry): boolean => !entries.some((entry) => entry.path === path);
  const standIns = declared.length < states.length ? ESSENTIAL_MENU.filter(isMissing) : [];
  return {
    menu: [...entries, ...standIns].toSorted(byOrder),
    adminTabs: declared.flatMap(({ adminTabs }) => adminTabs).toSorted(byOrder),
    live: [...new Set(declared.flatMap(({ live }) => live))],
  };
}
