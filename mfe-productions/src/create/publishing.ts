import { errorText } from '@filmhold/web-kit/api-error.ts';
import { useNavigate } from '@filmhold/web-kit/shared.ts';
import { useRefreshProductions } from '../shared/queries.ts';

export const failureText = (error: unknown): string => errorText(error, 'Noget gik galt.', 'Serverfejl.');

/** Returns a function that opens the new production's page, with a notice that it was created. */
export function useShowCreated(): (productionId: string) => Promise<void> {
  const navigate = useNavigate();
  const refresh = useRefreshProductions();
  return async (productionId) => {
    void refresh();
    await navigate(`/produktioner/${productionId}`, { state: { created: true } });
  };
}
