import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';

/** The admin chose the file's name, which would otherwise show in the new owner's export. */
const NEUTRAL_NAME = 'billede';

export const onPictureHandedOver: EventHandler<Deps, 'picture.handed-over'> = async (
  { db, files },
  { data: { imageId, ownerId } },
  { session },
) => {
  // An erased owner's posting is deleted, and that removes the picture.
  if (await isErased(db, ownerId, session)) return;
  await files.updateOne({ _id: imageId, status: 'stored' }, { $set: { ownerId, name: NEUTRAL_NAME } }, { session });
};
