import { firstReleaseNavigation } from '@filmhold/web-kit/first-release.ts';
import type { Navigation } from '@filmhold/web-kit/remote-manifest.ts';
import type { RemoteState } from './remote-watch.ts';

const byOrder = (one: { order: number }, other: { order: number }): number => one.order - other.order;

/** A remote that is down keeps its entries, so the menu never changes with an outage. */
export function navigationOf(states: RemoteState[]): Navigation {
  const declared = states.flatMap(({ name, manifest }) => manifest?.navigation ?? firstReleaseNavigation[name] ?? []);
  return {
    menu: declared.flatMap(({ menu }) => menu).toSorted(byOrder),
    adminTabs: declared.flatMap(({ adminTabs }) => adminTabs).toSorted(byOrder),
    live: [...new Set(declared.flatMap(({ live }) => live))],
  };
}
