// Covers: mfe-productions, mfe-profile, mfe-messages, production, messaging
import type { BodyInput } from '@filmhold/contracts/calls';
import * as pageSize from '@filmhold/contracts/production/page-size';
import { addPerson } from '../booking/parts.ts';
import { expectAccessible, expectFitsPhone, PHONE } from '../support/page-checks.ts';
import { button, holdBack } from '../support/parts.ts';
import { newUser, unique } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

async function withProfile(fields: BodyInput<'PUT /api/crew-profile'> = {}) {
  const person = await newUser();
  await person.call('PUT /api/crew-profile', { body: { visibility: 'public', roles: ['grip'], ...fields } });
  return Object.assign(person, { name: `${person.fname} ${person.lname}` });
}

test('a page past the last leads to the last one that the reader can see', async ({ openPage }) => {
  const kit = `kran${unique()}`;
  await Promise.all(Array.from({ length: pageSize.people }, () => withProfile({ kit })));
  const member = await withProfile({ kit, visibility: 'members' });
  for (const [reader, lastPage, path] of [
    [undefined, 1, `/folk?q=${kit}`],
    [member, 2, `/folk?q=${kit}&page=2`],
  ] as const) {
    const page = await openPage(reader);
    await page.goto(`/folk?q=${kit}&page=9`);
    await expect(page.getByText(`Side ${lastPage} af ${lastPage}`)).toBeVisible();
    await expect(page).toHaveURL(path);
  }
});

test("a person's page leads with the offer, and keeps reporting and blocking in its menu", async ({ page, user }) => {
  const { id, name } = await withProfile({ bio: 'En lang tekst. '.repeat(100) });
  await page.setViewportSize(PHONE);
  await page.goto(`/folk/${id}`);
  await expect(page.getByRole('main').getByRole('button')).toHaveText(['Send et tilbud', `Mere om ${name}`]);
  await expect(button(page, 'Send et tilbud')).toBeInViewport();
  await button(page, `Mere om ${name}`).click();
  await expect(button(page, 'Anmeld profil')).toBeVisible();
  await expectAccessible(page);
  await expectFitsPhone(page);

  await button(page, 'Bloker').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Bloker', exact: true }).click();
  await expect.poll(async () => (await user.call('GET /api/blocks')).blocked).toMatchObject([{ userId: id }]);
  await page.goto('/profil/blokeringer');
  await button(page, `Ophæv blokeringen af ${name}`).click();
  await expect(page.getByText('Du har ikke blokeret nogen.')).toBeVisible();
});

test('someone who refuses offers has no offer button, and is not among the free people', async ({ page, user }) => {
  const fields = { roles: ['colorist'], regions: ['Bornholm' as const] };
  const [refuser, other] = [await withProfile(fields), await withProfile(fields)];
  await refuser.call('PUT /api/offer-choice', { body: { refusesOffers: true } });
  const release = await holdBack(page, '**/api/people/*');
  await page.goto(`/folk/${refuser.id}`);
  await expect(button(page, `Mere om ${refuser.name}`)).toBeVisible();
  await expect(button(page, 'Send et tilbud')).toBeHidden();
  release();
  await expect(page.getByText('Kan ikke få tilbud lige nu.')).toBeVisible();
  await expect(button(page, 'Send et tilbud')).toBeHidden();

  const { path } = await publish(user, { location: 'Bornholm', positions: [{ role: 'colorist' }] });
  await page.goto(`${path}/hold`);
  await addPerson(page, 'Find ledige folk');
  await expect(page.getByRole('article', { name: other.name })).toBeVisible();
  await expect(page.getByRole('article', { name: refuser.name })).toBeHidden();
});
