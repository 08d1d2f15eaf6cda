import { gatewayHeaders } from '@filmhold/contracts/gateway/headers';
import { currentTraceparent, TRACEPARENT } from '../tracing/spans.ts';
import { currentRequestId } from './request-context.ts';

/** For a request made on behalf of the current one, so that logs and traces join the two. */
export function correlationHeaders(): Record<string, string> {
  const traceparent = currentTraceparent();
  return { [gatewayHeaders.requestId]: currentRequestId() ?? '', ...(traceparent && { [TRACEPARENT]: traceparent }) };
}
