import type { Day } from '@filmhold/contracts/common/days';
import { fullName, type Identity } from '@filmhold/contracts/common/identity';
import type { Run } from '@filmhold/contracts/production/day-lists';
import type { ProductionType } from '@filmhold/contracts/production/labels';
import type { Pay } from '@filmhold/contracts/production/pay';
import type { Region } from '@filmhold/contracts/production/regions';
import type { ProducerContactInfo } from '@filmhold/contracts/production/replies/production';
import type { RoleId } from '@filmhold/contracts/production/roles';
import { invalid, notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { Invitation } from './invitation.ts';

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
  trainee?: true;
  pay: Pay | null;
  /** Absent: all the shoot days. */
  days?: Day[];
  /** The places taken, by hires and by people booked by phone. */
  hired: number;
  closed: boolean;
  /**
   * Set while the position takes no applications: when those who still wait are declined automatically. Null once that
   * is done.
   */
  answerBy?: Date | null;
}

/** The part of a production that its managers fill in. */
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
  /** Read it through `planOf`. */
  shootDays?: Day[];
  town?: string;
  /** Only those who have a part in it can see it. */
  unlisted?: true;
  deadline: Day | null;
  /** Only on an external posting: one that an admin has copied from elsewhere, and that takes no applications here. */
  producerContactInfo?: ProducerContactInfo;
}

export interface OpenRun extends Run {
  roles: RoleId[];
}

/** Fields that `derive` computes on every save, so that queries can use an index. */
export interface Derived {
  /** The list filters that it matches. Empty while it is closed or hidden, like `searchTokens`. */
  facets: string[];
  searchTokens: string[];
  /** The open positions' days, for the date filter. */
  openRuns?: OpenRun[];
  /** The first of those that is still to come, or `UNDATED`. Absent, like them, while it is in no list. */
  nextWorkDay?: Day;
  originalLinkKey?: string;
  /** When it closed, for whatever reason. Absent while it is open. */
  endedAt?: Date;
  /** When its next scheduled job is due. */
  nextDutyAt?: Date;
}

export interface StoredProduction extends Posting, Derived {
  _id: string;
  /** Everyone who runs the production: the owner first, then the colleagues. */
  managers: [Person, ...Person[]];
  invitations: Invitation[];
  createdAt: Date;
  listedAt: Date;
  /** Starts at 1 and goes up when a reopening lists it as new. A person gets at most one job alert per round. */
  round: number;
  featuredAt?: Date;
  /** Closed by a manager, or automatically because no manager confirmed that it is still open. */
  closed: boolean;
  /**
   * True while its owner is suspended, and while it is unlisted, so that release 0.1.0 hides that too. Never true of an
   * external posting.
   */
  hidden: boolean;
  /** Read it with `isOwnerSuspended`. */
  ownerSuspended?: true;
  /** When a manager last confirmed that it is still open, by publishing, editing, reopening or keeping it open. */
  confirmedAt: Date;
  closesUnlessConfirmedAt?: Date;
  /** A manager has let it give credits though it is unlisted. */
  creditsReleased?: true;
  /** The last shoot day after which its managers have been asked whether it is still open. */
  askedAfterShoot?: Day;
  /** The deadline for which the reminder to answer applicants has been handled, so that it is sent once. */
  remindedOf?: Day;
  /** True from the first application, offer, crew member or notice until the retention job has deleted them all. */
  holdsApplications: boolean;
  /** Goes up when its form is saved. Absent until the first edit: read it with `versionOf`. */
  version?: number;
  /** Goes up with every write, and orders its events. */
  revision: number;
}

/** A projection for reads that only display a production. The index fields are larger than all the rest. */
export const WITHOUT_INDEX_FIELDS = { facets: 0, searchTokens: 0, openRuns: 0 };

export function productionNotFound(): Refusal {
  return notFound('Produktion ikke fundet.');
}

export function positionIn({ positions }: Posting, role: RoleId, field = 'position'): StoredPosition {
  const position = positions.find((candidate) => candidate.role === role);
  if (!position) throw invalid('Produktionen har ikke den stilling.', field);
  return position;
}

export function versionOf({ version }: StoredProduction): number {
  return version ?? 1;
}

export function subjectOf({ _id, revision }: StoredProduction): { id: string; revision: number } {
  return { id: _id, revision };
}

export function productionEventData({ _id, title, managers }: StoredProduction): {
  productionId: string;
  productionTitle: string;
  managerIds: string[];
} {
  return { productionId: _id, productionTitle: title, managerIds: managers.map(({ userId }) => userId) };
}

export function personOf(user: Identity): Person {
  return { userId: user.id, name: fullName(user) };
}

export function colleaguesExcept({ managers }: StoredProduction, userId: string): Person[] {
  return managers.slice(1).filter((colleague) => colleague.userId !== userId);
}
