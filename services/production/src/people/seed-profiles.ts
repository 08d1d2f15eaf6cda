import { profileBody } from '@filmhold/contracts/production/inputs/profile';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Command } from '@filmhold/service-kit/service';
import * as z from 'zod';
import type { Deps } from '../deps.ts';
import { insertInBatches } from '../shared/insert-in-batches.ts';
import { deriveProfile } from './derive-profile.ts';
import { newProfile, withForm } from './profile-form.ts';
import { profilesOf, type StoredProfile } from './profile.ts';
import { queueDirectoryChange } from './save-profile.ts';

const seededProfile = profileBody.extend({ name: z.string() });

function profileFrom(json: unknown, now: Date): StoredProfile {
  const { name, ...form } = seededProfile.parse(json);
  const profile = withForm(newProfile({ userId: newId(), name }, now), form, {}, now);
  return deriveProfile(profile, { works: [], suspended: false }, now);
}

/** This command is for benchmarks. The profiles belong to no real account. */
export const seedProfiles: Command<Deps> = {
  usage: '(reads invented profiles from standard input, one JSON object a line)',
  async run(deps) {
    async function insert(transaction: Transaction, batch: StoredProfile[]): Promise<void> {
      const { session } = transaction;
      if (await profilesOf(deps).findOne({ _id: batch[0]?._id }, { session })) return;
      await profilesOf(deps).insertMany(batch, { session });
      await queueDirectoryChange(deps, transaction, { before: [], after: batch });
    }
    return `${await insertInBatches(deps, (json) => profileFrom(json, deps.now()), insert)} invented profiles added.`;
  },
};
