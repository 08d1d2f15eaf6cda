import type { InternalRoute } from '@filmhold/service-kit/service';
import type { Deps } from '../../deps.ts';
import { findOffer } from '../../hiring/index.ts';
import { findVisibleProfile } from '../../people/index.ts';

export const personToBlock: InternalRoute<Deps, 'production/person-to-block'> = async (deps, asked) => {
  const { reader, offerId, token, userId = '' } = asked;
  if (offerId) {
    const found = await findOffer(deps, { id: offerId, user: reader, token });
    return { person: found && !found.manages ? found.offer.sender : null };
  }
  const profile = await findVisibleProfile(deps, reader, userId);
  return { person: profile ? { userId, name: profile.name } : null };
};
