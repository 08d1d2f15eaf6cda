import { readDraft } from '@filmhold/web-kit/drafts.ts';
import { useState } from 'react';
import type { Original } from './copying.tsx';
import { blankProduction, type FormValues } from './publishing.ts';
import { valuesForCopy } from './stored-values.ts';

interface StartingPoint {
  values: FormValues;
  draftKey: string;
  picture?: File;
}

/** A copy has a draft of its own, so it neither overwrites nor is overwritten by a new posting under way. */
export function useStartingPoint(form: string, original: Original | undefined): StartingPoint {
  const [start] = useState((): StartingPoint => {
    if (!original) return { values: blankProduction, draftKey: form };
    const draftKey = `${form}:${original.production.id}`;
    const picture = readDraft(draftKey) ? undefined : original.picture;
    return { values: valuesForCopy(original.production), draftKey, picture };
  });
  return start;
}
