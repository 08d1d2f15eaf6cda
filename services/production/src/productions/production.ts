import type { ProducerContactInfo } from '@filmhold/contracts/calls/productions';
import type { Region } from '@filmhold/contracts/regions';
import type { RoleId } from '@filmhold/contracts/roles';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';

export interface StoredPosition {
  role: RoleId;
  description: string;
}

export interface StoredProduction {
  _id: string;
  ownerId: string;
  title: string;
  description: string;
  location: Region;
  positions: StoredPosition[];
  imageId?: string;
  /** Present on an external posting alone. */
  producerContactInfo?: ProducerContactInfo;
  originalLinkKey?: string;
  featuredAt?: Date;
  createdAt: Date;
  revision: number;
}

export function productionNotFound(): Refusal {
  return notFound('Produktion ikke fundet.');
}

export function subjectOf({ _id, revision }: Pick<StoredProduction, '_id' | 'revision'>): {
  id: string;
  revision: number;
} {
  return { id: _id, revision };
}
