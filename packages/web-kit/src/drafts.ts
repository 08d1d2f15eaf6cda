// Drafts are in localStorage, because the link in a verification mail opens a new tab.
const PREFIX = 'filmhold:draft:';
const LIFETIME_MS = 24 * 60 * 60 * 1000;

/** Storage can be blocked or full. A form then works on, without a draft. */
function withStorage<Result>(act: (storage: Storage) => Result): Result | undefined {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

export function readDraft<Values>(key: string): Values | undefined {
  return withStorage((storage) => {
    const draft = JSON.parse(storage.getItem(PREFIX + key) ?? 'null') as { values: Values; savedAt: number } | null;
    if (draft && Date.now() - draft.savedAt < LIFETIME_MS) return draft.values;
    storage.removeItem(PREFIX + key);
    return undefined;
  });
}

/** Files are left out. */
export function saveDraft(key: string, values: unknown): void {
  const withoutFiles = (_: string, value: unknown): unknown =>
    value instanceof Blob || Object.prototype.toString.call(value) === '[object FileList]' ? undefined : value;
  withStorage((storage) =>
    storage.setItem(PREFIX + key, JSON.stringify({ values, savedAt: Date.now() }, withoutFiles)),
  );
}

export function discardDraft(key: string): void {
  withStorage((storage) => storage.removeItem(PREFIX + key));
}

export function discardAllDrafts(): void {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  });
}
