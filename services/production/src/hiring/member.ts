import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Terms } from '@filmhold/contracts/production/terms';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { collection, readOnly } from '../shared/collection.ts';

/** A member is someone who was booked by phone, and has no account here. */
export interface StoredMember {
  _id: string;
  productionId: string;
  role: RoleId;
  name: string;
  contactinfo: string;
  terms: Terms;
}

export const membersOf = collection<StoredMember>('crew_members');
export const readMembers = readOnly(membersOf);

export async function removeMembers(deps: Deps, { session }: Transaction, productionId: string): Promise<void> {
  await membersOf(deps).deleteMany({ productionId }, { session });
}
