// Drafts are kept in localStorage, because the link in a verification mail opens a new tab.
import type { Attempt } from './send-write.ts';

export const PREFIX = 'filmhold:draft:';
/** This item holds the id of the current user. A draft's item adds its owner and its key to the same name. */
const USER_KEY = `${PREFIX}@`;
const DAY_MS = 24 * 60 * 60 * 1000;

/** The next visitor can read a visitor's draft, so that one is kept for a short time. */
export const VISITOR_DRAFT_MS = DAY_MS;
export const FILES_DATABASE = 'filmhold-draft-files';

/** The owner of what is written without a login. */
export const VISITOR = '';

export interface Draft<Values> {
  values: Values;
  /** The saved version that it started from. */
  base?: unknown;
  attempt?: Attempt;
}

export interface StoredDraft<Values = unknown> extends Draft<Values> {
  savedAt: number;
  owner: string;
}

/** Storage can be blocked, full or damaged. A form then works on, without a draft. */
export function withStorage<Result>(act: (storage: Storage) => Result): Result | undefined {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

/** Who was last seen at this browser, in any tab. */
export const currentOwner = (): string => withStorage((storage) => storage.getItem(USER_KEY)) ?? VISITOR;

const itemOf = (owner: string, key: string): string => `${USER_KEY}${owner}:${key}`;
const remove = (item: string): void => withStorage((storage) => storage.removeItem(item));

function readItem(item: string): StoredDraft | undefined {
  const draft = withStorage((storage) => JSON.parse(storage.getItem(item) ?? 'null') as StoredDraft | null);
  if (draft && Date.now() - draft.savedAt < (draft.owner ? 30 * DAY_MS : VISITOR_DRAFT_MS)) return draft;
  remove(item);
  return undefined;
}

export function loadDraft<Values>(owner: string, key: string): StoredDraft<Values> | undefined {
  return readItem(itemOf(owner, key)) as StoredDraft<Values> | undefined;
}

const withoutFiles = (_: string, value: unknown): unknown =>
  value instanceof Blob || Object.prototype.toString.call(value) === '[object FileList]' ? undefined : value;

/** Stores a draft without its files, or removes it. */
export function storeDraft(owner: string, key: string, draft?: Draft<unknown>, savedAt = Date.now()): void {
  const item = itemOf(owner, key);
  // The old draft is removed first, so that a full storage does not keep an outdated text.
  remove(item);
  if (draft)
    withStorage((storage) => storage.setItem(item, JSON.stringify({ ...draft, owner, savedAt }, withoutFiles)));
}

/** Stores a draft with its own age, unless the owner has a newer one for the same form. */
export function storeUnlessOutdated(key: string, draft: StoredDraft): void {
  if ((loadDraft(draft.owner, key)?.savedAt ?? 0) <= draft.savedAt) storeDraft(draft.owner, key, draft, draft.savedAt);
}

/** Records who is at the browser, gives a visitor's drafts to the user who logs in, and drops the expired drafts. */
export function switchDraftsTo(owner: string): void {
  withStorage((storage) => {
    const hasLoggedIn = owner !== VISITOR && owner !== currentOwner();
    if (owner === VISITOR) remove(USER_KEY);
    else storage.setItem(USER_KEY, owner);
    for (const item of Object.keys(storage)) {
      const draft = item.startsWith(USER_KEY) && item !== USER_KEY && readItem(item);
      if (!draft || !hasLoggedIn || draft.owner !== VISITOR) continue;
      remove(item);
      storeUnlessOutdated(item.slice(itemOf(VISITOR, '').length), { ...draft, owner });
    }
  });
}
