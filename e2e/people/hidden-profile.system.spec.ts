// Covers: mfe-productions, mfe-profile, production
import { button, field } from '../support/parts.ts';
import { unique } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test('a profile that is hidden leaves every page, cache, preview and the sitemap', async ({ page, user, request }) => {
  const word = `udstyr${unique()}`;
  await user.call('PUT /api/crew-profile', { body: { visibility: 'public', roles: ['grip'], kit: word } });
  const { id } = await publish(user);
  const traces = {
    [`/folk/${user.id}`]: user.lname,
    [`/folk?q=${word}`]: user.lname,
    [`/api/people/${user.id}`]: user.lname,
    [`/api/people?q=${word}`]: user.lname,
    [`/api/pages/person/${user.id}`]: user.lname,
    [`/api/production/${id}/owner-record`]: user.lname,
    [`/api/people/${user.id}/card.png`]: 'PNG',
    '/sitemap.xml': `/folk/${user.id}`,
  };
  const pathsWithTrace = async () => {
    const found = [];
    for (const [path, trace] of Object.entries(traces)) {
      if ((await (await request.get(path)).text()).includes(trace)) found.push(path);
    }
    return found;
  };
  await expect.poll(pathsWithTrace).toEqual(Object.keys(traces));

  await page.goto('/profil/side');
  await field(page, 'Hvem må se siden?').selectOption('private');
  await button(page, 'Gem profilsiden').click();
  await expect(page.getByText('Din profilside er gemt.')).toBeVisible();
  await expect.poll(pathsWithTrace).toEqual([]);
});
