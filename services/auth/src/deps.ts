import { email } from '@filmhold/contracts/common/fields';
import { privateKeys, publicKeys } from '@filmhold/service-kit/keys';
import { retentionSettings } from '@filmhold/service-kit/retention';
import type { Kit } from '@filmhold/service-kit/service';
import { commaList, credential, toggle } from '@filmhold/service-kit/settings';
import type { Collection } from 'mongodb';
import * as z from 'zod';
import type { StoredLink } from './model/link.ts';
import type { StoredSession } from './model/session.ts';
import type { StoredUser } from './model/user.ts';

export const settings = {
  JWT_PRIVATE_KEY: privateKeys,
  SEAL_PUBLIC_KEY: publicKeys,
  SECOND_FACTOR_KEY: credential,
  ADMIN_EMAILS: commaList.pipe(z.array(email())),
  ADMINS_NEED_SECOND_FACTOR: toggle,
  UNVERIFIED_ACCOUNT_DAYS: retentionSettings.UNVERIFIED_ACCOUNT_DAYS,
};

export interface Deps extends Kit<typeof settings> {
  users: Collection<StoredUser>;
  sessions: Collection<StoredSession>;
  links: Collection<StoredLink>;
}

export function createDeps(kit: Kit<typeof settings>): Deps {
  const { db } = kit;
  return { ...kit, users: db.collection('users'), sessions: db.collection('sessions'), links: db.collection('links') };
}
