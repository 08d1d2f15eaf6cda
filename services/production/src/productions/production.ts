import type { ProducerContactInfo } from '@filmhold/contracts/calls/production-reply';
import type { Day } from '@filmhold/contracts/days';
import type { ProductionType } from '@filmhold/contracts/hiring';
import type { Pay } from '@filmhold/contracts/pay';
import type { Region } from '@filmhold/contracts/regions';
import type { RoleId } from '@filmhold/contracts/roles';
import { invalid, notFound, type Refusal } from '@filmhold/service-kit/refusal';

export interface Person {
  userId: string;
  name: string;
}

export interface StoredPosition {
  role: RoleId;
  description: string;
  title: string | null;
  count: number;
  remote: boolean;
  pay: Pay | null;
  hired: number;
  closed: boolean;
  /** While it takes no applications: when those who still wait are told. Null once they have been. */
  answerBy?: Date | null;
}

/** What the form says. */
export interface Posting {
  title: string;
  description: string;
  location: Region;
  positions: StoredPosition[];
  image: { id: string; ownerId: string } | null;
  productionType: ProductionType | null;
  company: string | null;
  shootStart: Day | null;
  shootEnd: Day | null;
  deadline: Day | null;
  /** Present on an external posting alone. */
  producerContactInfo?: ProducerContactInfo;
}

/** What `saveProduction` works out from the rest, for the indexes. */
export interface Derived {
  /** The list filters that it matches. Empty while it is closed or hidden, like `searchTokens`. */
  facets: string[];
  searchTokens: string[];
  originalLinkKey?: string;
  /** Since when it has been closed, for whatever reason. */
  endedAt?: Date;
  nextDutyAt?: Date;
}

export interface StoredProduction extends Posting, Derived {
  _id: string;
  /** The owner first, then the colleagues. */
  managers: [Person, ...Person[]];
  invitations: { id: string; email: string; expiresAt: Date }[];
  createdAt: Date;
  listedAt: Date;
  /** How often it has been listed as new. Each round alerts a person once. */
  round: number;
  featuredAt?: Date;
  /** Closed by a manager, or for want of a confirmation. */
  closed: boolean;
  /** Its owner is suspended. */
  hidden: boolean;
  /** When a manager last showed that it still looks for people. */
  confirmedAt: Date;
  closesUnlessConfirmedAt?: Date;
  /** The deadline that the managers have been reminded of. */
  remindedOf?: Day;
  holdsApplications: boolean;
  revision: number;
}

/** Leaves the index fields, which outweigh the rest, in the database. */
export const TO_SHOW = { facets: 0, searchTokens: 0 };

export function productionNotFound(): Refusal {
  return notFound('Produktion ikke fundet.');
}

export function positionIn({ positions }: Posting, role: RoleId): StoredPosition {
  const position = positions.find((candidate) => candidate.role === role);
  if (!position) throw invalid('Produktionen har ikke den stilling.', 'position');
  return position;
}

export function subjectOf({ _id, revision }: StoredProduction): { id: string; revision: number } {
  return { id: _id, revision };
}

export function about({ _id, title, managers }: StoredProduction): {
  productionId: string;
  productionTitle: string;
  managerIds: string[];
} {
  return { productionId: _id, productionTitle: title, managerIds: managers.map(({ userId }) => userId) };
}
