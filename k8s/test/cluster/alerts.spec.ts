// These need no cluster, but they need promtool, which comes with the cluster's Debian packages.
import { expect, test } from '@playwright/test';
import { writeFiles } from '../../cluster/write-files.ts';
import { alerts, queries, rules } from '../monitoring.ts';
import { output } from './support/cluster.ts';

const series = (name: string, values: string, labels = '') => ({
  series: `${name}{namespace="film", slice="mail"${labels}}`,
  values,
});
const requests = (status: number, values: string) =>
  series('filmhold_http_request_duration_seconds_count', values, `, status="${status}"`);
const within = (seconds: string, values: string) =>
  series('filmhold_http_request_duration_seconds_bucket', values, `, le="${seconds}"`);
const durations = (quick: string) => [within('1', quick), within('2.5', '0+100x30'), within('+Inf', '0+100x30')];
const gauge = (name: string, well: string, ill: string) => [
  [series(name, `${well}+0x30`)],
  [series(name, `${ill}+0x30`)],
];

/** For each alert, half an hour of a site that is well, and of one that is not. */
const cases: Record<string, object[][]> = {
  FilmholdSliceDown: gauge('up', '1', '0'),
  FilmholdErrorRate: [1, 10].map((failed) => [requests(200, '0+100x30'), requests(503, `0+${failed}x30`)]),
  FilmholdSlowRequests: [durations('0+99x30'), durations('0+80x30')],
  FilmholdOutboxStuck: gauge('filmhold_outbox_age_seconds', '2', '300'),
  FilmholdConsumerLag: gauge('filmhold_consumer_lag_events', '5', '500'),
  FilmholdBrokerUnreachable: ['0 ', 'NaN '].map((value) => [
    series('filmhold_consumer_lag_events', value.repeat(30).trim()),
  ]),
  FilmholdParkedEvents: gauge('filmhold_parked_events', '0', '1'),
  FilmholdMailStuck: gauge('filmhold_mail_unsent_age_seconds', '30', '900'),
  FilmholdBackupOld: ['0+60x30', '0+0x30'].map((values) => [series('filmhold_last_backup_timestamp_seconds', values)]),
  FilmholdMailRefused: gauge('filmhold_mail_refused', '0', '1'),
  FilmholdMailFailing: ['3+0x30', '0+1x30'].map((values) => [series('filmhold_mail_failures_total', values)]),
};

async function promtool(verb: string, files: Record<string, object>) {
  writeFiles(test.info().outputDir, files);
  return output('promtool', [verb, 'rules', test.info().outputPath(`${verb}.json`)]);
}

test('each alert fires on its fault, and is silent without it', async () => {
  const tests = [...new Set(rules.map(({ alert }) => alert))].flatMap((alert) =>
    cases[alert]!.map((input_series, firing) => {
      const expr = `count(ALERTS{alertname="${alert}", alertstate="firing", slice="mail"}) or vector(0)`;
      const check = { expr, eval_time: '25m', exp_samples: [{ labels: '{}', value: firing }] };
      return { interval: '1m', input_series, promql_expr_test: [check] };
    }),
  );
  const files = { 'rules.json': alerts.spec, 'test.json': { rule_files: ['rules.json'], tests } };
  expect(await promtool('test', files)).toContain('SUCCESS');
});

test("Prometheus can parse the dashboard's queries", async () => {
  const groups = [{ name: 'panels', rules: queries.map((expr, place) => ({ record: `panel_${place}`, expr })) }];
  expect(await promtool('check', { 'check.json': { groups } })).toContain(`SUCCESS: ${queries.length} rules`);
});
