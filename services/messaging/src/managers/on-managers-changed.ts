import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { updateManagers } from '../store/managers.ts';

export const onManagersChanged: EventHandler<Deps, 'production.managers-changed'> = async (
  deps,
  { data, subject: { revision } },
  transaction,
) => {
  await updateManagers(deps, transaction, { ...data, revision });
};
