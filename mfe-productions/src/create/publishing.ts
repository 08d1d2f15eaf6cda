import type { BodyInput } from '@filmhold/contracts/calls';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { useNavigate } from '@filmhold/web-kit/shared.ts';
import { useRefreshProductions } from '../catalogue/queries.ts';

export type ProductionValues = BodyInput<'POST /api/production/add'>;
export type ExternalValues = BodyInput<'POST /api/production/admin-add'>;

export const blankPosition = { role: '', description: '' };
export const blankProduction = { title: '', description: '', location: '', img: '', positions: [blankPosition] };
export const blankProducer = { name: '', email: '', phone: '', company: '', additional: '', originalLink: '' };

export const failureText = (error: unknown): string => errorText(error, 'Noget gik galt.', 'Serverfejl.');

/** The returned function leads to a new production's page, which confirms it. */
export function useShowCreated(): (productionId: string) => Promise<void> {
  const navigate = useNavigate();
  const refresh = useRefreshProductions();
  return async (productionId) => {
    void refresh();
    await navigate(`/produktioner/${productionId}`, { state: { created: true } });
  };
}
