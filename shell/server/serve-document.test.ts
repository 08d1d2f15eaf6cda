import { pageHeaders, SITE_VERSION_PATH } from '@filmhold/contracts/gateway/page-cache';
import { expect, test } from 'vitest';
import { manifestOf, startTestShell } from '../test/test-shell.ts';

const FONT = '/assets/text.woff2';

test('a page preloads the files of the route that the router will choose', async () => {
  const { open } = await startTestShell(manifestOf('v1', '/ting/:id', '/ting/opret'));
  expect((await open('/ting/7?x=1')).preloads).toEqual([FONT, '/mfe/things/v1-0.js']);
  expect((await open('/ting/opret/')).preloads).toEqual([FONT, '/mfe/things/v1-1.js']);
  expect((await open('/kontakt')).preloads).toEqual([
    FONT,
    '/assets/contact.js',
    '/assets/contact.css',
    '/assets/form.js',
  ]);
});

test('a page has a strict CSP, and is checked on every use', async () => {
  const { open } = await startTestShell(manifestOf('v1', '/'));
  const { headers } = await open('/');
  expect(headers.get('content-security-policy')).toContain("script-src 'self';");
  expect(headers.get('content-security-policy')).not.toContain('unsafe-');
  expect(headers.get('cache-control')).toBe('no-cache');
});

test('an unknown path is a 404 page, and a missing file a 404 without one', async () => {
  const { open } = await startTestShell(manifestOf('v1', '/ting'));
  for (const path of ['/andet', '/ting/mere', '/%E0%A4%A', '//']) {
    expect(await open(path), path).toMatchObject({ status: 404, html: expect.stringContaining('Siden findes ikke') });
  }
  expect(await open('/assets/gone.js')).toMatchObject({ status: 404, html: 'Filen findes ikke.' });
});

test("a remote's new build and new page are served without a restart", async () => {
  const { open, remote } = await startTestShell(manifestOf('v1', '/ting'));
  expect((await open('/nyt')).status).toBe(404);
  remote.behaviour = manifestOf('v2', '/ting', '/nyt');
  await expect.poll(async () => (await open('/nyt')).status).toBe(200);
  expect((await open('/ting')).site.remotes[0]!.entry).toBe('/mfe/things/v2.js');
});

test.each(['down', 'hung', { entry: 'not a manifest' }] as const)(
  'a remote that turns %j keeps its routes, without preloads',
  async (behaviour) => {
    const { open, remote } = await startTestShell(manifestOf('v1', '/ting'));
    expect((await open('/ting')).preloads).toContain('/mfe/things/v1-0.js');
    remote.behaviour = behaviour;
    await expect
      .poll(() => open('/ting'))
      .toMatchObject({ status: 200, preloads: [FONT], site: { incomplete: false } });
    expect((await open('/andet')).status).toBe(404);
  },
);

test.each(['down', 'hung'] as const)('a remote that is %s from the start makes no path a 404', async (behaviour) => {
  const { open, remote } = await startTestShell(behaviour);
  expect(await open('/ting')).toMatchObject({ status: 503, site: { remotes: [], incomplete: true } });
  expect((await open('/om')).status).toBe(200);
  remote.behaviour = manifestOf('v1', '/ting');
  await expect.poll(() => open('/ting')).toMatchObject({ status: 200, site: { incomplete: false } });
});

test('the social link is a setting, and reaches the page as written', async () => {
  const SOCIAL_URL = "https://example.org/?a=</script>&b=$'";
  const { open } = await startTestShell(manifestOf('v1', '/'), { SOCIAL_URL });
  expect((await open('/')).site.socialUrl).toBe(SOCIAL_URL);
});

test("the privacy page gets the operator and the services' retention periods from the settings", async () => {
  const settings = {
    OPERATOR_NAME: 'Hold </script> ApS',
    OPERATOR_CONTACT: 'jura@example.org',
    UNUSED_UPLOAD_HOURS: '2',
  };
  const { open } = await startTestShell(manifestOf('one'), { ...settings, APPLICATION_RETENTION_MONTHS: '3' });
  const { status, site } = await open('/privatliv');
  expect(status).toBe(200);
  expect(site.operator).toEqual({ name: settings.OPERATOR_NAME, contact: settings.OPERATOR_CONTACT });
  expect(site.retention).toEqual({ applicationMonths: 3, unverifiedAccountDays: 7, unusedUploadHours: 2 });
});

test("the site's version follows a release at once, and stands on a document unless its head is missing", async () => {
  const withHead = (build: string) => {
    const { routes, ...manifest } = manifestOf(build, '/ting');
    return { ...manifest, routes: [{ ...routes[0], head: { path: '/api/pages/ting', query: ['role'] } }] };
  };
  const { open, remote } = await startTestShell(withHead('v1'));
  const ask = async () => JSON.parse((await open(SITE_VERSION_PATH)).html);
  const versionOn = async (path: string) => (await open(path)).headers.get(pageHeaders.siteVersion);
  const first = await ask();
  expect([await ask(), first.query, await versionOn('/om'), await versionOn('/ting')]).toEqual([
    first,
    ['role'],
    first.version,
    null,
  ]);
  remote.behaviour = withHead('v2');
  expect((await ask()).version).not.toBe(first.version);
});

test.each([
  ['Opdigtet Film, Gaden 1 (drift@example.org).', ['mailto:drift@example.org']],
  ['Gaden 1,\nContact: 12 34 56 78', []],
])('security.txt takes its contacts from %j', async (OPERATOR_CONTACT, addresses) => {
  const { open } = await startTestShell(manifestOf('v1', '/'), { OPERATOR_CONTACT });
  const { html: text, headers } = await open('/.well-known/security.txt');
  expect(headers.get('content-type')).toBe('text/plain; charset=utf-8');
  expect(text.match(/(?<=^Contact: ).*/gm)).toEqual([...addresses, expect.stringMatching(/\/kontakt$/)]);
  expect(Date.parse(/^Expires: (.*)/m.exec(text)[1])).toBeGreaterThan(Date.now());
});
