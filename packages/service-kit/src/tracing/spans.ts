import { AsyncLocalStorage } from 'node:async_hooks';

/** The W3C header. Its value names a span, and travels in requests, events and the send log. */
export const TRACEPARENT = 'traceparent';

/** Only names from the code and numbers: never a path, a query, an address or an error's text. */
export type Attributes = Record<string, string | number>;

export interface SpanStart {
  kind: 'SERVER' | 'CLIENT' | 'PRODUCER' | 'CONSUMER';
  parent: string | undefined;
  attributes?: Attributes;
}

export interface Span {
  traceparent: string | undefined;
  end: (outcome: { failed: boolean; name?: string; attributes?: Attributes }) => void;
}

export type Tracer = (name: string, start: SpanStart) => Span;

const traceparents = new AsyncLocalStorage<string | undefined>();
let tracer: Tracer | undefined;

export function setTracer(chosen: Tracer): void {
  tracer = chosen;
}

export function currentTraceparent(): string | undefined {
  return traceparents.getStore();
}

export function withTraceparent<Result>(traceparent: string | undefined, work: () => Result): Result {
  return tracer ? traceparents.run(traceparent, work) : work();
}

export function beginTrace(name: string): Span | undefined {
  return tracer?.(name, { kind: 'SERVER', parent: undefined });
}

/** Work that no request caused, such as polling, has no parent and gets no span. */
export function continueTrace(name: string, start: SpanStart): Span | undefined {
  return start.parent ? tracer?.(name, start) : undefined;
}

export function inSpan<Result>(name: string, start: SpanStart, work: () => Promise<Result>): Promise<Result> {
  const span = continueTrace(name, start);
  if (!span) return work();
  const result = withTraceparent(span.traceparent, () => Promise.try(work));
  result.then(
    () => span.end({ failed: false }),
    () => span.end({ failed: true }),
  );
  return result;
}
