import type { ProductionSummary } from '@filmhold/contracts/calls/production-reply';
import { fileUrl } from '@filmhold/contracts/files';
import { roleLabel } from '@filmhold/contracts/roles';
import type { Deps } from '../deps.ts';
import type { StoredPosition, StoredProduction } from './production.ts';
import { isFilled, isOpen } from './status.ts';

function positionSummary(position: StoredPosition): ProductionSummary['positions'][number] {
  const { role, description, title, count, remote, pay } = position;
  return { role, label: roleLabel(role), description, title, count, remote, pay, filled: isFilled(position) };
}

/** What anyone may see. */
export function summaryOf({ settings, now }: Deps, stored: StoredProduction): ProductionSummary {
  const { _id, title, description, location, productionType, company, shootStart, shootEnd, deadline } = stored;
  return {
    _id,
    id: _id,
    title,
    description,
    location,
    img: stored.image && fileUrl(settings.PUBLIC_URL, 'image', stored.image.id),
    createdAt: stored.createdAt.toISOString(),
    listedAt: stored.listedAt.toISOString(),
    positions: stored.positions.map(positionSummary),
    featured: { featuredStatus: Boolean(stored.featuredAt), featuredDate: stored.featuredAt?.toISOString() ?? null },
    isAdminCreated: Boolean(stored.producerContactInfo),
    status: isOpen(stored, now()) ? 'open' : 'closed',
    productionType,
    company,
    shootStart,
    shootEnd,
    deadline,
  };
}
