import {
  defaultTextMapGetter,
  defaultTextMapSetter,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { resourceFromAttributes } from '@opentelemetry/resources';
import {
  BatchSpanProcessor,
  ParentBasedSampler,
  TraceIdRatioBasedSampler,
  TracerProvider,
} from '@opentelemetry/sdk-trace';
import type { ProcessSettings } from '../settings.ts';
import { SECOND } from '../time.ts';
import { setTracer } from './spans.ts';

/** The one file that knows OpenTelemetry, imported only when there is a collector. Returns what sends the last spans. */
export function exportTraces(slice: string, settings: ProcessSettings): () => Promise<void> {
  const url = `${settings.OTEL_EXPORTER_OTLP_ENDPOINT}/v1/traces`;
  const exporter = new OTLPTraceExporter({ url, timeoutMillis: 3 * SECOND });
  const provider = new TracerProvider({
    resource: resourceFromAttributes({ 'service.namespace': 'filmhold', 'service.name': slice }),
    sampler: new ParentBasedSampler({ root: new TraceIdRatioBasedSampler(settings.OTEL_TRACES_SAMPLER_ARG) }),
    spanProcessors: [new BatchSpanProcessor({ exporter, scheduledDelayMillis: SECOND })],
  });
  const tracer = provider.getTracer('filmhold');
  const propagator = new W3CTraceContextPropagator();

  setTracer((name, { kind, parent, attributes }) => {
    const context = propagator.extract(ROOT_CONTEXT, { traceparent: parent }, defaultTextMapGetter);
    const span = tracer.startSpan(name, { kind: SpanKind[kind], attributes }, context);
    const carrier: { traceparent?: string } = {};
    propagator.inject(trace.setSpan(context, span), carrier, defaultTextMapSetter);
    return {
      traceparent: carrier.traceparent,
      end(outcome) {
        if (outcome.failed) span.setStatus({ code: SpanStatusCode.ERROR });
        span
          .updateName(outcome.name ?? name)
          .setAttributes(outcome.attributes ?? {})
          .end();
      },
    };
  });
  // A collector that is down must not fail the stop.
  return () => provider.shutdown().catch(() => undefined);
}
