import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { slices } from '../../slices.ts';
import { secretsIn } from '../launcher/secrets.ts';
import { siteSettings } from './site-settings.ts';
import { sliceEnvironment } from './slice-environment.ts';

/** What each slice gets for a setting. Those that get nothing are left out. */
function valuesOf(setting: string, env: NodeJS.ProcessEnv = {}) {
  const wiring = { settings: siteSettings(env), servers: {}, secrets: secretsIn(scratchFolder()), ports: {} };
  const values = slices.map((slice) => [slice.name, sliceEnvironment(slice, wiring)[setting]]);
  return Object.fromEntries(values.filter(([, value]) => value));
}

test.each([
  ['JWT_PRIVATE_KEY', ['auth']],
  ['SEAL_PRIVATE_KEY', ['mail']],
  ['SECOND_FACTOR_KEY', ['auth']],
  ['AUTH_CREDENTIAL', ['gateway', 'auth', 'production']],
  ['UPLOAD_CREDENTIAL', ['auth', 'production', 'upload']],
])('%s reaches only %j', (setting, holders) => {
  expect(Object.keys(valuesOf(setting))).toEqual(holders);
});

test('only the gateway listens beyond loopback', () => {
  const { gateway, ...others } = valuesOf('HOST', { HOST: '0.0.0.0' });
  expect([gateway, ...new Set(Object.values(others))]).toEqual(['0.0.0.0', '127.0.0.1']);
});

test('each service has a database of its own, whatever the environment says', () => {
  expect(valuesOf('MONGODB_DATABASE', { MONGODB_DATABASE: 'one', FILMHOLD_PREFIX: 'two' })).toMatchObject({
    auth: 'two_auth',
    mail: 'two_mail',
  });
});
