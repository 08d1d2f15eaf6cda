import { useMemo, useState } from 'react';
import { useCurrentUser } from './current-user.ts';
import { currentOwner, type Draft, loadDraft, storeDraft, type StoredDraft, VISITOR } from './draft-store.ts';

/** The place of one person's draft for one form. */
export interface DraftSlot<Values> {
  owner: string;
  read: () => StoredDraft<Values> | undefined;
  /** Without a draft, it empties the slot. */
  write: (draft?: Draft<Values>) => void;
  /** False once the session has ended, or someone else has logged in, in any tab. */
  isOwnerPresent: () => boolean;
}

/**
 * Undefined until it is known who is at the browser. When a session ends under an open form, the slot stays that
 * user's, so that what they go on typing does not pass to the next person as a visitor's draft.
 */
export function useDraftSlot<Values>(key: string | undefined): DraftSlot<Values> | undefined {
  const { status, user } = useCurrentUser();
  const [lastOwner, setLastOwner] = useState<string>();
  const owner = user?.id ?? lastOwner ?? (status === 'visitor' ? VISITOR : undefined);
  if (owner !== lastOwner) setLastOwner(owner);

  return useMemo(() => {
    if (!key || owner === undefined) return undefined;
    return {
      owner,
      read: () => loadDraft<Values>(owner, key),
      write: (draft) => storeDraft(owner, key, draft),
      isOwnerPresent: () => owner === currentOwner(),
    };
  }, [key, owner]);
}
