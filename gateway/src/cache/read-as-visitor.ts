import { requestSlice, type SliceReply } from '@filmhold/service-kit/http/slice-client';
import { correlationHeaders } from '@filmhold/service-kit/process/correlation-headers';
import { SECOND } from '@filmhold/service-kit/time';

/** Only the path of the client's request is passed on, so nothing personal can get into a cached reply. */
export function readAsVisitor(sliceUrl: string, path: string, encoding = 'identity'): Promise<SliceReply> {
  const headers = { ...correlationHeaders(), 'accept-encoding': encoding };
  return requestSlice(sliceUrl, { path, headers, timeoutMs: 7 * SECOND });
}
