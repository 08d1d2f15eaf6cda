import { Gauge, type Registry } from 'prom-client';

/** A gauge that is read at each scrape. It is NaN when its source does not answer. */
export function addGauge(metrics: Registry, name: string, help: string, read: () => Promise<number | undefined>): void {
  const gauge: Gauge = new Gauge({
    name,
    help,
    registers: [metrics],
    collect: async () => gauge.set((await read().catch(() => undefined)) ?? Number.NaN),
  });
}
