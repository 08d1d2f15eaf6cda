import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { useState } from 'react';
import { flushSync } from 'react-dom';

/** For a form that shows a field only once a refusal with this code has asked for it. The function rethrows the refusal. */
export function useAskedField(code: string): [isAsked: boolean, noteRefusal: (error: unknown) => never] {
  const [isAsked, setIsAsked] = useState(false);
  function noteRefusal(error: unknown): never {
    // The field must exist before the form can give it the refusal's message and the focus.
    if (isRefusal(error, code)) flushSync(() => setIsAsked(true));
    throw error;
  }
  return [isAsked, noteRefusal];
}
