import type { InternalRoute } from '@filmhold/service-kit/service';
import type { Deps } from '../../deps.ts';
import { findVisibleProfile, readProfiles } from '../../people/index.ts';
import { readProductions } from '../../postings/index.ts';

const ID_ONLY = { projection: { _id: 1 } };

export const pictureAccess: InternalRoute<Deps, 'production/picture-access'> = async (deps, { fileId, viewer }) => {
  const [posting, profile] = await Promise.all([
    readProductions(deps).findOne({ 'image.id': fileId }, ID_ONLY),
    readProfiles(deps).findOne({ imageId: fileId }, ID_ONLY),
  ]);
  if (posting) return { opensFor: profile ? 'viewer' : 'anyone' };
  return { opensFor: profile && (await findVisibleProfile(deps, viewer, profile._id)) ? 'viewer' : null };
};
