import { addDays, type Day, dayOf, startOfDay } from '@filmhold/contracts/common/days';
import { LRUCache } from 'lru-cache';
import { Gauge, type Registry } from 'prom-client';
import { MINUTE } from './time.ts';

const WEEKS = 12;
const SCRAPES_SHARE_MS = 5 * MINUTE;

export interface Week {
  monday: Day;
  /** As a filter on a date. */
  span: { $gte: Date; $lt: Date };
}

/** This week in Copenhagen, and those before it. */
export function recentWeeks(now: Date): Week[] {
  const today = dayOf(now);
  const daysSinceMonday = (new Date(today).getUTCDay() + 6) % 7;
  return Array.from({ length: WEEKS }, (_, weeksAgo) => {
    const monday = addDays(today, -daysSinceMonday - 7 * weeksAgo);
    return { monday, span: { $gte: startOfDay(monday), $lt: startOfDay(addDays(monday, 7)) } };
  });
}

interface UsageGauge<Usage> {
  help: string;
  /** A list has a value for each week, and gets the label `weeks_ago`. */
  read: (usage: Usage) => number | (number | null)[];
}

/** One reading serves all the gauges, and the next scrapes too. While it fails, the gauges are absent. */
export function addUsageGauges<Usage extends object>(
  metrics: Registry,
  count: () => Promise<Usage>,
  gauges: Record<string, UsageGauge<Usage>>,
): void {
  const counted = new LRUCache<'usage', Usage>({ max: 1, ttl: SCRAPES_SHARE_MS, fetchMethod: count });
  for (const [name, { help, read }] of Object.entries(gauges)) {
    const gauge: Gauge = new Gauge({
      name,
      help,
      labelNames: ['weeks_ago'],
      registers: [metrics],
      async collect() {
        const usage = await counted.fetch('usage').catch(() => undefined);
        const values = usage ? read(usage) : [];
        gauge.reset();
        if (typeof values === 'number') return gauge.set(values);
        for (const [weeksAgo, value] of values.entries()) if (value !== null) gauge.set({ weeks_ago: weeksAgo }, value);
      },
    });
  }
}
