import type { Day } from '@filmhold/contracts/common/days';
import type { ProductionType, Requirement } from '@filmhold/contracts/production/labels';
import type { Pay } from '@filmhold/contracts/production/pay';
import type { Region } from '@filmhold/contracts/production/regions';
import type { ProducerContactInfo } from '@filmhold/contracts/production/replies/production';
import type { RoleId } from '@filmhold/contracts/production/roles';
import { invalid, notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { Person } from '../accounts/index.ts';
import { collection, readOnly } from '../shared/collection.ts';
import type { Derived } from './derived-fields.ts';
import type { Invitation } from './invitation.ts';

export interface StoredPosition {
  role: RoleId;
  description: string;
  title: string | null;
  count: number;
  remote: boolean;
  trainee?: true;
  /** The list is absent rather than empty. */
  requires?: Requirement[];
  pay: Pay | null;
  /** A position without days of its own has all the shoot days. */
  days?: Day[];
  /** The position last gained a day at this time. Earlier applicants have not said whether they can do it. */
  daysChangedAt?: Date;
  /** This many are hired, or are guests. With stand-ins, they can be more than `count`. The number outlives their applications. */
  hired: number;
  closed: boolean;
  /** The position was added for guests. It takes offers and guests, but no applications until it is reopened. */
  unadvertised?: true;
  /**
   * While the position takes no applications, this is when those who still wait are declined automatically. It is null
   * once that has been done.
   */
  answerBy?: Date | null;
}

/** A posting is the part of a production that its managers fill in. */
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
  /** The first and last of these are `shootStart` and `shootEnd`. Without a list, every day between the two is a shoot day. */
  shootDays?: Day[];
  town?: string;
  /** Only the managers, the crew and the guests see this number. */
  crewPhone?: string;
  /** Only those who have a part in an unlisted production can see it. */
  unlisted?: true;
  deadline: Day | null;
  /** Only an external posting has this. An admin has copied it from elsewhere, and it takes no applications here. */
  producerContactInfo?: ProducerContactInfo;
}

export interface StoredProduction extends Posting, Derived {
  _id: string;
  /** The owner comes first, and then the colleagues. */
  managers: [Person, ...Person[]];
  invitations: Invitation[];
  createdAt: Date;
  listedAt: Date;
  /**
   * The round starts at 1, and goes up when a reopening lists the production as new. A person gets at most one job
   * alert a round.
   */
  round: number;
  featuredAt?: Date;
  /** A manager has closed the production, or it has closed because no manager confirmed that it was still open. */
  closed: boolean;
  /** An external posting never has this, since it belongs to all admins. */
  ownerSuspended?: true;
  /**
   * A manager last confirmed that the production is open at this time, by publishing, editing, reopening or keeping it
   * open.
   */
  confirmedAt: Date;
  closesUnlessConfirmedAt?: Date;
  /** A manager has let the production give credits although it is unlisted. */
  creditsReleased?: true;
  /** The managers have been asked whether the production is still open after this last shoot day. */
  askedAfterShoot?: Day;
  /** The reminder to answer applicants has been handled for this deadline, so that it is sent only once. */
  remindedOf?: Day;
  /**
   * This is true from the first application, offer, crew member or notice, until the retention job has deleted them
   * all.
   */
  holdsApplications: boolean;
  /** The version goes up when a field of the form changes. It is absent until then, so read it with `versionOf`. */
  version?: number;
  /** The revision goes up with every write, and orders the production's events. */
  revision: number;
}

export const productionsOf = collection<StoredProduction>('productions');
export const readProductions = readOnly(productionsOf);

/** Reads that only display a production use this projection, because the index fields are larger than all the rest. */
export const WITHOUT_INDEX_FIELDS = { facets: 0, searchTokens: 0, openings: 0 };

export function productionNotFound(): Refusal {
  return notFound('Produktion ikke fundet.');
}

export function positionIn({ positions }: Posting, role: RoleId, field = 'position'): StoredPosition {
  const position = positions.find((candidate) => candidate.role === role);
  if (!position) throw invalid('Produktionen har ikke den stilling.', field);
  return position;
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

export function colleaguesExcept({ managers }: StoredProduction, userId: string): Person[] {
  return managers.slice(1).filter((colleague) => colleague.userId !== userId);
}
