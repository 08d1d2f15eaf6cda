import * as pages from '@filmhold/contracts/production/pages';
import { readDraft, saveDraft } from '@filmhold/web-kit/drafts.ts';

const KEY = 'way-back';

interface WayBack {
  productionId: string;
  listPath: string;
}

/** The search is kept as a draft, so that it outlives a login, even one in another tab. */
export const rememberList = (wayBack: WayBack): void => saveDraft(KEY, wayBack);

/** Leads back to the posting's card in the search that it was opened from, or else to the whole list. */
export function pathBackFrom(productionId: string): string {
  const last = readDraft<WayBack>(KEY);
  return last?.productionId === productionId ? `${last.listPath}#${productionId}` : pages.productions;
}
