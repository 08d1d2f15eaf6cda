import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { backEnd, slices } from '../../slices.ts';
import { secretsIn } from '../launcher/secrets.ts';
import { siteSettings } from './site-settings.ts';
import { sliceEnvironment } from './slice-environment.ts';

/** The servers' URLs hold their passwords. */
const SECRET = /_(?:CREDENTIAL|KEYS?)$|^(?:MONGODB|AMQP|S3|SMTP)_URL$/;
/** Production starts without this key, and then sends no mail that would hold an encrypted link. */
const OPTIONAL = { production: ['SEAL_PUBLIC_KEY'] };
const BAD_SETTINGS = 78;

function environmentOf(slice) {
  const ports = Object.fromEntries([...slices.map(({ name }) => [name, 0]), ['metrics', 0]]);
  const wiring = { settings: siteSettings({}), servers: {}, secrets: secretsIn(scratchFolder()), ports };
  const environment = sliceEnvironment(slice, wiring);
  return { environment, secrets: Object.keys(environment).filter((name) => SECRET.test(name)) };
}

test.each(backEnd)('$name has no default for any secret', (slice) => {
  const { environment, secrets } = environmentOf(slice);
  const env = {
    ...environment,
    ...Object.fromEntries(secrets.map((name) => [name, undefined])),
    NODE_ENV: 'production',
  };
  const { status, stderr } = spawnSync(process.execPath, [slice.entry], { env, encoding: 'utf8', timeout: 25_000 });
  expect(status, stderr).toBe(BAD_SETTINGS);
  expect(new Set(stderr.match(/\w+(?= is not set)/g))).toEqual(
    new Set(secrets).difference(new Set(OPTIONAL[slice.name])),
  );
});

test('the front ends get no secret', () => {
  const frontEnds = slices.filter(({ kind }) => kind === 'front-end');
  expect(frontEnds.map((slice) => environmentOf(slice).secrets)).toEqual([[], [], [], []]);
});
