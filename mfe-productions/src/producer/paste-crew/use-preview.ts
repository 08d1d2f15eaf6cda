import { sheetBody } from '@filmhold/contracts/production/inputs/crew-sheet';
import { call } from '@filmhold/web-kit/api.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import { useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useDebounced } from '../use-debounced.ts';
import { rowValuesOf, type SheetValues } from './sheet-values.ts';

interface Preview {
  /** The form's members are those of the text in the box. */
  isRead: boolean;
  isReading: boolean;
  error: Error | null;
  retry: () => void;
}

/** Has the form's text read whenever it changes, and puts the rows in the form. */
export function usePreview(id: string): Preview {
  const { getValues, setValue, clearErrors } = useFormContext<SheetValues>();
  const [typed, readText] = useWatch<SheetValues, ['text', 'readText']>({ name: ['text', 'readText'] });
  const text = useDebounced(typed);
  const isWanted = typed !== readText && sheetBody.safeParse({ text: typed }).success;
  const isAsked = isWanted && text === typed;
  const { data, error, refetch } = useQuery({
    queryKey: ['crew-preview', id, text],
    queryFn: () => call('POST /api/production/:id/crew/preview', { params: { id }, body: { text } }),
    enabled: isAsked,
    retry: false,
    gcTime: 0,
  });

  useEffect(() => {
    if (!data || !isAsked) return;
    const earlier = getValues('members');
    setValue(
      'members',
      data.rows.map((row) => rowValuesOf(row, earlier)),
    );
    setValue('readText', text);
    clearErrors();
  }, [data, isAsked, text, getValues, setValue, clearErrors]);

  return {
    isRead: typed === readText && typed !== '',
    isReading: isWanted && !(isAsked && error),
    error: isAsked ? error : null,
    retry: () => void refetch(),
  };
}
