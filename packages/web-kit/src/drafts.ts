// Plain values, kept for whoever `useCurrentUser` last saw. A form or a text box takes `useDraftSlot` instead.
import { currentOwner, FILES_DATABASE, loadDraft, PREFIX, storeDraft, withStorage } from './draft-store.ts';

export function readDraft<Values>(key: string): Values | undefined {
  return loadDraft<Values>(currentOwner(), key)?.values;
}

/** Files are left out. `base` is the saved version that the values started from. */
export function saveDraft(key: string, values: unknown, base?: unknown): void {
  storeDraft(currentOwner(), key, { values, base });
}

export function discardDraft(key: string): void {
  storeDraft(currentOwner(), key);
}

/** Everyone's, so that a logout leaves nothing in the browser. */
export function discardAllDrafts(): void {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
    indexedDB.deleteDatabase(FILES_DATABASE);
  });
}
