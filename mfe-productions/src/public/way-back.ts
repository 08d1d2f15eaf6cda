import * as pages from '@filmhold/contracts/production/pages';
import { readDraft, saveDraft } from '@filmhold/web-kit/drafts.ts';

const KEY = 'way-back';

interface WayBack {
  productionId: string;
  listPath: string;
}

/** Kept as a draft, so that it outlives a login, also in another tab. */
export const rememberList = (wayBack: WayBack): void => saveDraft(KEY, wayBack);

/** The search that a posting was opened from, at its card. Otherwise the whole list. */
export function pathBackFrom(productionId: string): string {
  const last = readDraft<WayBack>(KEY);
  return last?.productionId === productionId ? `${last.listPath}#${productionId}` : pages.productions;
}
