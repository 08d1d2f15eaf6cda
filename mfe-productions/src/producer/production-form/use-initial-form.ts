import { readDraft } from '@filmhold/web-kit/drafts.ts';
import { useState } from 'react';
import type { Original } from '../../api/fresh-production.ts';
import { blankProduction, type FormValues } from './form-values.ts';
import { valuesForCopy } from './stored-values.ts';

interface InitialForm {
  values: FormValues;
  draftKey: string;
  picture?: File;
}

/** Gives a create form blank values, or a copy of `original`. Each copy has its own draft key. */
export function useInitialForm(form: string, original: Original | undefined): InitialForm {
  const [initial] = useState((): InitialForm => {
    if (!original) return { values: blankProduction, draftKey: form };
    const draftKey = `${form}:${original.production.id}`;
    const picture = readDraft(draftKey) ? undefined : original.picture;
    return { values: valuesForCopy(original.production), draftKey, picture };
  });
  return initial;
}
