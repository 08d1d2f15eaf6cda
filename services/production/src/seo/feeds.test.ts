import { calls } from '@filmhold/contracts/calls';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { scansDuring } from '@filmhold/service-kit/testing/scans';
import { TEST_PUBLIC_URL } from '@filmhold/service-kit/testing/test-service';
import { expect, test } from 'vitest';
import { publish, publishExternal, service } from '../../test/production.ts';
import { responseText, SPECIAL_CHARACTERS, textsIn } from '../../test/seo.ts';
import { writeSitemap } from './sitemap.ts';

const urlOf = (id: string) => `${TEST_PUBLIC_URL}/produktioner/${id}`;
const sitemapUrls = async () => textsIn(await responseText('GET /sitemap.xml'), 'urlset/url/loc');
const feedLinks = async (query = {}) =>
  textsIn(await responseText('GET /produktioner.rss', query), 'rss/channel/item/link');

test('the sitemap and the feed hold a production until it closes', async () => {
  const owner = newUser();
  const [id, external] = [await publish(owner), await publishExternal({ location: 'Nordjylland' })];
  const ownUrls = [urlOf(id), `${urlOf(id)}/stilling/klipper`];
  expect((await sitemapUrls()).filter((url) => url.includes('/produktioner/'))).toEqual([...ownUrls, urlOf(external)]);
  expect(await feedLinks()).toEqual([urlOf(external), urlOf(id)]);
  expect(await feedLinks({ role: 'klipper', location: 'Fyn', q: 'vinter' })).toEqual([urlOf(id)]);
  expect(await feedLinks({ paid: true })).toEqual([]);

  await service.ok('POST /api/production/:id/close', { as: owner, params: { id }, body: {} });
  expect([...(await sitemapUrls()), ...(await feedLinks())].filter((url) => url.includes(id))).toEqual([]);
  expect(await responseText('GET /robots.txt')).toContain(`\nSitemap: ${TEST_PUBLIC_URL}/sitemap.xml\n`);
});

test('the feed is well-formed whatever a title or a search holds', async () => {
  await publish(newUser(), { title: SPECIAL_CHARACTERS, description: SPECIAL_CHARACTERS, location: 'Bornholm' });
  const response = await service.send('GET /produktioner.rss', { query: { location: 'Bornholm', type: '' } });
  expect(response.headers.get('content-type')).toBe('application/rss+xml; charset=utf-8');
  const xml = await response.text();
  expect(textsIn(xml, 'rss/channel/item/title')).toEqual([`</script><!-- ]]> & "Æ" 'ø'     $& 🎬 slut`]);
  expect(textsIn(xml, 'rss/channel/item/description')[0]).not.toContain('</script');
  const searched = await responseText('GET /produktioner.rss', { q: SPECIAL_CHARACTERS, role: 'klipper' });
  expect(textsIn(searched, 'rss/channel/title')[0]).toContain('Klipper, „</script>');
  expect(await service.refused('GET /produktioner.rss', { query: { role: 'astronaut' } })).toMatchObject({
    status: 400,
    message: 'Vælg et fag fra listen.',
  });
});

test('above the limit the sitemap is an index, whose parts hold each URL once', async () => {
  const LIMIT = 7;
  for (let made = 0; made <= LIMIT; made++) await publish();
  const write = (url: string) => {
    const query = calls['GET /sitemap.xml'].query.parse(Object.fromEntries(new URL(url).searchParams));
    return writeSitemap(service.deps, query, LIMIT);
  };
  const parts = textsIn(await write(`${TEST_PUBLIC_URL}/sitemap.xml`), 'sitemapindex/sitemap/loc');
  const urls = await Promise.all(parts.map(async (part) => textsIn(await write(part), 'urlset/url/loc')));
  expect(Math.max(...urls.map(({ length }) => length))).toBe(LIMIT);
  expect(urls.flat().toSorted()).toEqual((await sitemapUrls()).toSorted());
  expect((await service.refused('GET /sitemap.xml', { query: { role: 'klipper', page: 2 } })).status).toBe(404);
});

test('none of them scans a collection', async () => {
  const read = () => Promise.all([sitemapUrls(), feedLinks(), service.ok('GET /api/pages/front')]);
  await service.runTimers();
  expect(await scansDuring(service.deps.db, read)).toEqual([]);
});
