import { expect, test } from 'vitest';
import { calls } from './calls.ts';
import { prefixOf, splitCallName } from './common/call-address.ts';
import { ownerOf } from './contracts.ts';
import { internalCalls, servicesAskedBy } from './internal-calls.ts';

const routed = Object.entries(calls).filter(([name]) => ownerOf(name) !== 'gateway');

test('one service owns each prefix', () => {
  const byPrefix = Map.groupBy(routed, ([name]) => prefixOf(splitCallName(name).path));
  const shared = [...byPrefix].filter(([, group]) => new Set(group.map(([name]) => ownerOf(name))).size > 1);
  expect(shared.map(([prefix]) => prefix)).toEqual([]);
});

test('a cached call is a GET for anyone, of a service that reports its changes', () => {
  for (const [name, { access }] of routed.filter(([, { shared }]) => shared)) {
    expect([splitCallName(name).method, access], name).toEqual(['GET', 'anyone']);
    expect(internalCalls, name).toHaveProperty([`${ownerOf(name)}/public-changes`]);
  }
});

test('a slice is given the services whose internal calls name it', () => {
  expect(servicesAskedBy('messaging')).toEqual(['production']);
  expect(servicesAskedBy('shell')).toEqual([]);
});
