import { expect, test } from 'vitest';
import { prefixOf, splitCallName } from './call-address.ts';
import { calls } from './calls.ts';
import { questions, servicesAskedBy } from './questions.ts';

const routed = Object.entries(calls).filter(([, { service }]) => service !== 'gateway');

test('one service owns each prefix', () => {
  const byPrefix = Map.groupBy(routed, ([name]) => prefixOf(splitCallName(name).path));
  const shared = [...byPrefix].filter(([, group]) => new Set(group.map(([, { service }]) => service)).size > 1);
  expect(shared.map(([prefix]) => prefix)).toEqual([]);
});

test('a cached call is a GET for anyone, of a service that reports its changes', () => {
  for (const [name, { service, access }] of routed.filter(([, { shared }]) => shared)) {
    expect([splitCallName(name).method, access], name).toEqual(['GET', 'anyone']);
    expect(questions, name).toHaveProperty([`${service}/public-changes`]);
  }
});

test('a process is given the services whose questions name it', () => {
  expect(servicesAskedBy('messaging')).toEqual(['production']);
  expect(servicesAskedBy('shell')).toEqual([]);
});
