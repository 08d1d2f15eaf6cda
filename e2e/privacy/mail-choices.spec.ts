// Covers: mfe-profile, production, mail
import { mailChoices } from '@filmhold/contracts/mail/mail-choices';
import * as pages from '@filmhold/contracts/mail/pages';
import { mailedLink } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone, refuse } from '../support/page-checks.ts';
import { button, field } from '../support/parts.ts';
import { newUser } from '../support/people.ts';
import { apply, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test("a mail's link unsubscribes without a login, but only when asked", async ({ page, user, openPage }) => {
  const chosen = async () => (await user.call('GET /api/mail-choices')).choices;
  await apply(await newUser(), (await publish(user)).id);
  const { href } = await mailedLink(user.email, '/profil/afmeld');

  const visitor = await openPage();
  await visitor.goto(pages.unsubscribe('forkert'));
  await button(visitor, 'Ja, afmeld').click();
  await expect(visitor.getByRole('alert')).toContainText(/link/i);
  await visitor.goto(href);
  await expect(visitor).toHaveTitle('Afmeld mails · Filmhold');
  await expectAccessible(visitor);
  await expectFitsPhone(visitor);
  expect(await chosen()).toMatchObject({ newApplications: true });
  await button(visitor, 'Ja, afmeld').click();
  await expect(visitor.getByRole('status')).toBeFocused();

  await page.goto(pages.mailChoices);
  await expect(field(page, mailChoices.newApplications)).not.toBeChecked();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(6);
});

test('choices are saved as they are made, and one that fails goes back', async ({ page, user }) => {
  await page.goto(pages.mailChoices);
  await field(page, mailChoices.jobAlerts).uncheck();
  await field(page, mailChoices.reminders).dblclick();
  await field(page, mailChoices.unreadMessages).uncheck();
  await expect(page.getByRole('status')).toHaveText('Dit valg er gemt.');
  const { choices } = await user.call('GET /api/mail-choices');
  expect(choices).toEqual({ newApplications: true, unreadMessages: false, jobAlerts: false, reminders: true });

  await refuse(page, '**/api/mail-choices', { status: 429 });
  await field(page, mailChoices.jobAlerts).click();
  await expect(page.getByRole('alert')).toHaveText('Dit valg blev ikke gemt.');
  await expect(field(page, mailChoices.jobAlerts)).not.toBeChecked();
  await expectAccessible(page);
  await expectFitsPhone(page);
});
