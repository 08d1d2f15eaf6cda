import { newId } from '@filmhold/service-kit/database/connect';
import type { Person, Posting, StoredProduction } from './production.ts';

export function newProduction(posting: Posting, owner: Person, at: Date): StoredProduction {
  return {
    _id: newId(),
    ...posting,
    managers: [owner],
    invitations: [],
    createdAt: at,
    listedAt: at,
    confirmedAt: at,
    round: 1,
    closed: false,
    hidden: false,
    holdsApplications: false,
    facets: [],
    searchTokens: [],
    revision: 0,
  };
}
