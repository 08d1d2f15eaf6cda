import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@filmhold/tools/bootstrap/root';
import { PodMonitor } from '@kubernetes-models/prometheus-operator/monitoring.coreos.com/v1/PodMonitor';
import { PrometheusRule } from '@kubernetes-models/prometheus-operator/monitoring.coreos.com/v1/PrometheusRule';
import { expect, test } from 'vitest';
import { alerts, monitor, queries, rules } from './test/monitoring.ts';

test("the monitor and the rules fit the Prometheus Operator's schemas", () => {
  new PodMonitor(monitor as PodMonitor).validate();
  new PrometheusRule(alerts as PrometheusRule).validate();
  expect(alerts.metadata.labels.release).toBe('prometheus');
});

test('the alerts and the dashboard name only metrics that the source has', () => {
  const sources = globSync(join(ROOT, '{packages/service-kit,services/*,gateway}/src/**/*.ts'));
  const source = sources.map((file) => readFileSync(file, 'utf8')).join();
  const named = [...queries, ...rules.map(({ expr }) => expr)].join().match(/filmhold_\w+/g)!;
  expect(named.filter((name) => !new RegExp(`\\b${name.replace(/_(count|bucket)$/, '')}\\b`).test(source))).toEqual([]);
});

test('the runbook explains every alert', () => {
  const runbook = readFileSync(join(ROOT, 'docs/runbook.md'), 'utf8');
  expect(rules.filter(({ alert }) => !runbook.includes(alert))).toEqual([]);
});
