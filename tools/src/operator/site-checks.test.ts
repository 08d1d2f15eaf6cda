import { expect, test } from 'vitest';
import { judgeClientAddress } from './site-checks.ts';

test.each([
  ['203.0.113.9', '192.168.1.20', 'ok'],
  ['2001:db8:0:1::/64', '2001:db8:0:1::7', 'ok'],
  ['10.0.0.7', '10.0.0.7', 'ok'],
  ['10.42.0.1', '192.168.1.20', 'fault'],
  ['fd00:10:244:0::/64', '2001:db8:0:1::7', 'fault'],
  ['192.0.2.1', '192.168.1.20', 'fault'],
])('a gateway that sees %s for a request from %s is %s', (seen, own, level) => {
  expect(judgeClientAddress(seen, own).level).toBe(level);
});
