import { Banner } from '@filmhold/ui/banner.tsx';
import type { ReactNode } from 'react';
import { errorTextWithReason } from './api-error.ts';

/** Shows `failed` and the server's reason while there is an `error`. */
export function ErrorBanner({ error, failed }: { error: unknown; failed: string }): ReactNode {
  return error ? <Banner tone="error">{errorTextWithReason(error, failed)}</Banner> : null;
}
