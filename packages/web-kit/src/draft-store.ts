// Drafts are in localStorage, because the link in a verification mail opens a new tab.
// A remote built from 0.1.0 knows no owners, and opens whatever is stored under a plain key. So plain keys hold the
// drafts of whoever is at the browser, and everyone else's are set aside under keys that name their owner.
import type { Attempt } from './send-write.ts';

export const PREFIX = 'filmhold:draft:';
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
  /** Absent from what 0.1.0 writes. */
  owner?: string;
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

const itemOf = (owner: string, key: string): string =>
  (owner === currentOwner() ? PREFIX : `${USER_KEY}${owner}:`) + key;
const remove = (item: string): void => withStorage((storage) => storage.removeItem(item));

function readItem(item: string): StoredDraft | undefined {
  const draft = withStorage((storage) => JSON.parse(storage.getItem(item) ?? 'null') as StoredDraft | null);
  if (draft && Date.now() - draft.savedAt < (draft.owner ? 30 * DAY_MS : VISITOR_DRAFT_MS)) return draft;
  remove(item);
  return undefined;
}

export function loadDraft<Values>(owner: string, key: string): StoredDraft<Values> | undefined {
  const draft = readItem(itemOf(owner, key));
  return (draft?.owner ?? owner) === owner ? (draft as StoredDraft<Values> | undefined) : undefined;
}

const withoutFiles = (_: string, value: unknown): unknown =>
  value instanceof Blob || Object.prototype.toString.call(value) === '[object FileList]' ? undefined : value;

/** Stores a draft without its files, or removes it. */
export function storeDraft(owner: string, key: string, draft?: Draft<unknown>, savedAt = Date.now()): void {
  const item = itemOf(owner, key);
  // Removed first, so that a full storage does not keep an older text.
  remove(item);
  if (draft)
    withStorage((storage) => storage.setItem(item, JSON.stringify({ ...draft, owner, savedAt }, withoutFiles)));
}

let lastSeen: string | undefined;

/** Hands the plain keys to whoever is at the browser, along with a visitor's drafts, and drops what has expired. */
export function switchDraftsTo(next: string): void {
  const previous = currentOwner();
  if (next === lastSeen && next === previous) return;
  // What 0.1.0 wrote is the last user's. With none on record, it is safe only for a session that is still running.
  const writer = previous || (lastSeen === undefined ? next : VISITOR);
  lastSeen = next;

  withStorage((storage) => {
    const moved: [owner: string, key: string, draft: StoredDraft][] = [];
    for (const item of Object.keys(storage)) {
      const draft = item.startsWith(PREFIX) && item !== USER_KEY && readItem(item);
      if (!draft || (draft.owner !== undefined && next === previous)) continue;
      remove(item);
      const key = item.slice(PREFIX.length).replace(/^@\w*:/, '');
      // A visitor's job alert is the one draft of 0.1.0 that must outlive a login.
      if (draft.owner !== undefined || writer || key === 'alert')
        moved.push([(draft.owner ?? writer) || next, key, draft]);
    }
    if (next) storage.setItem(USER_KEY, next);
    else remove(USER_KEY);
    // Of two drafts for one form, the newer wins.
    for (const [owner, key, draft] of moved.sort((a, b) => a[2].savedAt - b[2].savedAt))
      storeDraft(owner, key, draft, draft.savedAt);
  });
}
