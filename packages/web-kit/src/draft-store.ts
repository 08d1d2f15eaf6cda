// Drafts are kept in localStorage, because the link in a verification mail opens a new tab.
// One draft never replaces another. When two meet in one form, one is set aside, and the form offers it.
import { randomId } from './random-id.ts';
import type { Attempt } from './send-write.ts';

export const PREFIX = 'filmhold:draft:';
/** This item holds the id of the current user. A draft's item adds its owner and its key to the same name. */
const USER_KEY = `${PREFIX}@`;
const DAY_MS = 24 * 60 * 60 * 1000;

const OWNED_DRAFT_MS = 30 * DAY_MS;
/** The next visitor can read a visitor's draft, so that one is open for a short time. */
const VISITOR_DRAFT_MS = DAY_MS;
export const FILES_DATABASE = 'filmhold-draft-files';
/** An application's key begins with this, so that the sign-up page can tell whether one is waiting. */
export const APPLICATION_KEY = 'apply:';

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
  /** A user's id, `VISITOR`, or the address of a sign-up that has not logged in yet. */
  owner: string;
  /** The address that the visitor has signed up with. The draft goes to no other account. */
  signedUpAs?: string;
}

export interface KeyedDraft extends StoredDraft {
  key: string;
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

const keyIn = (item: string): string => item.slice(item.indexOf(':', USER_KEY.length) + 1);

function readItem(item: string): StoredDraft | undefined {
  const draft = withStorage((storage) => JSON.parse(storage.getItem(item) ?? 'null') as StoredDraft | null);
  if (draft && Date.now() - draft.savedAt < (draft.owner ? OWNED_DRAFT_MS : VISITOR_DRAFT_MS)) return draft;
  remove(item);
  // Confirming an address can take days, so the draft waits for it where no visitor can read it.
  if (draft?.signedUpAs) addDraft(keyIn(item), { ...draft, owner: draft.signedUpAs, signedUpAs: undefined });
  return undefined;
}

/** Lists everyone's drafts, and drops the expired ones. */
export function allDrafts(): KeyedDraft[] {
  const items = (): string[] =>
    (withStorage(Object.keys) ?? []).filter((item) => item.startsWith(USER_KEY) && item !== USER_KEY);
  // Reading a visitor's expired draft can move it to another item, so the items are listed again afterwards.
  items().forEach(readItem);
  return items().flatMap((item) => {
    const draft = readItem(item);
    return draft ? { ...draft, key: keyIn(item) } : [];
  });
}

export function loadDraft<Values>(owner: string, key: string): StoredDraft<Values> | undefined {
  return readItem(itemOf(owner, key)) as StoredDraft<Values> | undefined;
}

const withoutFiles = (_: string, value: unknown): unknown =>
  value instanceof Blob || Object.prototype.toString.call(value) === '[object FileList]' ? undefined : value;

function writeItem(owner: string, key: string, draft?: StoredDraft): void {
  const item = itemOf(owner, key);
  // The old draft is removed first, so that a full storage does not keep an outdated text.
  remove(item);
  if (draft) withStorage((storage) => storage.setItem(item, JSON.stringify(draft, withoutFiles)));
}

/** Stores a later state of the owner's draft, without its files, or removes the draft. */
export function storeDraft(owner: string, key: string, draft?: Draft<unknown>): void {
  const signedUpAs = owner === VISITOR ? loadDraft(owner, key)?.signedUpAs : undefined;
  writeItem(owner, key, draft && { ...draft, owner, signedUpAs, savedAt: Date.now() });
}

/** A draft that is set aside has its form's key, and then this mark and a random id. */
const ASIDE = '~';

/** Lists the owner's drafts for one form, including those that are set aside. The newest comes first. */
export function draftsFor(owner: string, formKey: string): KeyedDraft[] {
  return allDrafts()
    .filter((draft) => draft.owner === owner && draft.key.split(ASIDE)[0] === formKey)
    .sort((one, other) => other.savedAt - one.savedAt);
}

/** Makes room under the key for another draft. */
export function setAside(owner: string, key: string): void {
  const draft = loadDraft(owner, key);
  writeItem(owner, key);
  if (draft) writeItem(owner, key + ASIDE + randomId(), draft);
}

/** Stores a draft with its own age. If the owner has one for the same form, the older of the two is set aside. */
export function addDraft(key: string, draft: StoredDraft): void {
  const isOlder = draft.savedAt < (loadDraft(draft.owner, key)?.savedAt ?? 0);
  if (!isOlder) setAside(draft.owner, key);
  writeItem(draft.owner, isOlder ? key + ASIDE + randomId() : key, draft);
}

/** Marks a visitor's drafts as written by the person who has just signed up with this address. */
export function reserveDraftsFor(signedUpAs: string): void {
  for (const { key, ...draft } of allDrafts())
    if (draft.owner === VISITOR) writeItem(VISITOR, key, { ...draft, signedUpAs });
}

/** Records who is at the browser, and gives a user the drafts that they wrote before they logged in. */
export function switchDraftsTo(owner: string, email?: string): void {
  const hasLoggedIn = owner !== VISITOR && owner !== currentOwner();
  if (owner === VISITOR) remove(USER_KEY);
  else withStorage((storage) => storage.setItem(USER_KEY, owner));
  for (const { key, signedUpAs, ...draft } of allDrafts()) {
    const passesOn = draft.owner === VISITOR ? hasLoggedIn : draft.owner === email;
    if (!passesOn) continue;
    writeItem(draft.owner, key);
    addDraft(key, { ...draft, owner: signedUpAs && signedUpAs !== email ? signedUpAs : owner });
  }
}
