import { editProductionBody } from '@filmhold/contracts/production/inputs/production';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { saveDraft } from '@filmhold/web-kit/drafts.ts';
import type { AttemptStore } from '@filmhold/web-kit/send-write.ts';
import { useNavigate } from '@filmhold/web-kit/shared.ts';
import { fetchProduction } from '../../api/fresh-production.ts';
import { useRefreshProductions } from '../../api/productions.ts';
import { editDraftKey } from './publishing.ts';
import { savedVersionOf } from './stored-values.ts';

interface Posting {
  attempts: AttemptStore;
  typed: unknown;
  create: (attempts: AttemptStore) => Promise<{ productionId: string }>;
  /** If given, this is called instead of opening the new production's page. */
  onCreated?: (productionId: string) => void;
}

const asSaved = (values: unknown): string => JSON.stringify(editProductionBody.safeParse(values).data);

/**
 * Returns a function that creates a production and opens its page. A draft keeps one key through corrections, so it is
 * never posted twice. If an unanswered send had already posted it, the corrections wait in its edit form.
 */
export function usePublish(): (posting: Posting) => Promise<void> {
  const navigate = useNavigate();
  const refresh = useRefreshProductions();

  async function publish(posting: Posting): Promise<void> {
    const { attempts, typed, create, onCreated } = posting;
    const earlier = attempts.read();
    const { productionId: id } = await create({ ...attempts, content: earlier?.content ?? '' });
    void refresh();
    if (earlier) {
      const production = await fetchProduction(id).catch((error: unknown) => {
        if (!isRefusal(error, 404)) throw error;
      });
      if (!production) {
        // The production that the earlier attempt made has been deleted since, so this is a new one.
        attempts.write(undefined);
        return publish(posting);
      }
      const saved = savedVersionOf(production);
      if (asSaved(saved.values) !== asSaved(typed)) {
        saveDraft(editDraftKey(id), typed, saved);
        return navigate(`/produktioner/${id}/rediger`, { state: { createdEarlier: true } });
      }
    }
    return onCreated ? onCreated(id) : navigate(`/produktioner/${id}`, { state: { created: true } });
  }

  return publish;
}
