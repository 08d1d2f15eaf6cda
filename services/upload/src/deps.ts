import type { Kit } from '@filmhold/service-kit/service';
import { HOUR } from '@filmhold/service-kit/time';
import type { Collection } from 'mongodb';
import type { StoredFile } from './model/stored-file.ts';
import { type ObjectStore, openObjectStore } from './object-store.ts';
import type { uploadSettings } from './settings.ts';

export interface Deps extends Kit<typeof uploadSettings> {
  files: Collection<StoredFile>;
  store: ObjectStore;
  keepUnusedMs: number;
}

export function createDeps(kit: Kit<typeof uploadSettings>): Deps {
  return {
    ...kit,
    files: kit.db.collection('files'),
    store: openObjectStore(kit.settings.S3_URL),
    keepUnusedMs: kit.settings.UNUSED_UPLOAD_HOURS * HOUR,
  };
}
