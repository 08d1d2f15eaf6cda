import { callUrl } from '@filmhold/contracts/common/call-address';
import type { SearchFilters } from '@filmhold/contracts/production/inputs/search-filters';
import * as pages from '@filmhold/contracts/production/pages';
import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';
import { digest } from '@filmhold/service-kit/digest';

/** The filters get a fixed form and order, so that each search has one canonical URL. */
export function filterParams({ role, location, q, type, paid }: Partial<SearchFilters>): object {
  return { role, location, q, type, paid: paid || undefined };
}

export function listPath(filters: Partial<SearchFilters>, page = 1): string {
  return callUrl(`GET ${pages.productions}`, {}, { ...filterParams(filters), page: page > 1 ? page : undefined });
}

export function feedPath(filters: Partial<SearchFilters>): string {
  return callUrl('GET /produktioner.rss', {}, filterParams(filters));
}

/**
 * The canonical path of each open position. The first uses the production's own page, and the others get a page each.
 * An external posting has only the production's page.
 */
export function pathsOfPositions(id: string, openRoles: string[], isExternal: boolean): Map<string, string> {
  const roles = isExternal ? openRoles.slice(0, 1) : openRoles;
  return new Map(roles.map((role, index) => [role, index === 0 ? pages.production(id) : pages.position(id, role)]));
}

export function sharePictureOf(publicUrl: string, { id, img, title }: ProductionSummary): string {
  if (img) return `${img}?share=true`;
  // Social sites cache a picture by its URL, so the URL changes with the title.
  return publicUrl + callUrl('GET /api/production/:id/card.png', { id }, { v: digest(title).slice(0, 8) });
}
