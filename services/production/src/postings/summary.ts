import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { fileUrl } from '@filmhold/contracts/upload/files';
import type { Deps } from '../deps.ts';
import type { StoredPosition, StoredProduction } from './production.ts';
import { isFilled, isOpen } from './status.ts';

function positionSummary(position: StoredPosition): ProductionSummary['positions'][number] {
  const { role, description, title, count, remote, pay, hired } = position;
  const [days, filled] = [position.days ?? null, isFilled(position)];
  return {
    role,
    label: roleLabel(role),
    description,
    title,
    count,
    remote,
    trainee: position.trainee ?? false,
    requires: position.requires ?? [],
    pay,
    days,
    hired: Math.min(hired, count),
    filled,
    unadvertised: (!position.closed && position.unadvertised) || undefined,
  };
}

/** The summary holds the public fields of a production, as lists show them. */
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
    shootDays: stored.shootDays ?? null,
    town: stored.town ?? null,
    listed: !stored.unlisted,
    deadline,
  };
}
