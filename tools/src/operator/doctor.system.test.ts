import { expect, test } from 'vitest';
import { newAddress, onlyMailTo, openMailRoute, startBackEnd } from '../../test/back-end.ts';

test('doctor names what is wrong with a site and how to mend it, and no secret', { timeout: 240_000 }, async () => {
  const route = await openMailRoute();
  const S3_URL = Object.assign(new URL(process.env.S3_URL!), { password: 'not-the-secret' }).href;
  const site = await startBackEnd({ SMTP_URL: route.url, S3_URL, TRUSTED_PROXY_HOPS: '1' }, ['messaging']);
  const address = newAddress();
  const { code, output } = await site.filmhold('doctor', '--mail', address);
  expect(code).toBe(1);
  for (const line of [
    '✓ MongoDB',
    '✓ RabbitMQ',
    '✓ Asking production',
    '✓ The signing key',
    '✓ The SMTP server',
    '! There is no admin',
    '! No backups are scheduled',
    '✗ Asking messaging',
    '✗ This stack runs without messaging',
    '✗ The files bucket: The object store answered 403 to a PUT',
    '✗ The shell',
    '✗ A visitor can choose their own address',
    'Lower trustedProxyHops',
  ]) {
    expect(output).toContain(line);
  }
  expect(output).not.toContain('not-the-secret');
  expect(await onlyMailTo(address)).toContain('kan Filmhold sende mail');

  route.close();
  expect((await site.filmhold('doctor')).output).toContain('✗ The SMTP server');
});
