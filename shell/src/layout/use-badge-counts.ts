import type { CurrentUser } from '@filmhold/contracts/gateway/calls';
import { discardDraft, readDraft, saveDraft } from '@filmhold/web-kit/drafts.ts';
import { useEffect } from 'react';

type Counts = Record<string, number>;

/** Kept with the user's drafts, so that they outlive a reload and not a logout. */
const KEY = 'badges';

/** The count of each badge field. While its service gives no answer, it is the last one known. */
export function useBadgeCounts(user: CurrentUser, fields: string[]): Counts {
  const given: Record<string, unknown> = user;
  const last = user.unknownCounts && readDraft<Counts>(KEY);
  const counts = fields.flatMap((field) => {
    const count = user.unknownCounts?.includes(field) ? last?.[field] : Number(given[field]);
    // A field that the reply lacks gives NaN, and so no badge.
    return count ? [[field, count] as const] : [];
  });
  const text = JSON.stringify(Object.fromEntries(counts));
  useEffect(() => (text === '{}' ? discardDraft(KEY) : saveDraft(KEY, JSON.parse(text))), [text, user.id]);
  return Object.fromEntries(counts);
}
