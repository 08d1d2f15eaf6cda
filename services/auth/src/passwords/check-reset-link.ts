import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { checkLink } from '../links/check-link.ts';

export const checkResetLink: Route<Deps, 'GET /api/reset-password'> = async (deps, { query }) => {
  await checkLink(deps, { purpose: 'reset', ...query });
  return {};
};
