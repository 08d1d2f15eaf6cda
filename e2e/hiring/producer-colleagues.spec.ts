// Covers: mfe-productions, mfe-profile, production, mail
import { button, expectLeadsBack, field, link, logInAgain } from '../productions/parts.ts';
import { mailedLink } from '../support/mail.ts';
import { expectAccessible, expectFitsPhone } from '../support/page-checks.ts';
import { chooseFor } from '../support/parts.ts';
import { newAddress, newUser, PASSWORD } from '../support/people.ts';
import { apply, publish } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';

test(
  'a colleague is invited by mail, accepts, works and leaves',
  { tag: '@system' },
  async ({ page, user, openPage }) => {
    const [colleague, worker, { id, title, path }] = await Promise.all([newUser(), newUser(), publish(user)]);
    await apply(worker, id);
    await page.goto(`${path}/ansoegere`);
    await chooseFor(page, title, 'Kolleger');
    const members = page.getByRole('dialog').getByRole('listitem');
    const invite = async (email: string) => {
      await field(page, 'Kollegaens email').fill(email);
      await button(page, 'Send invitation').click();
    };
    await invite(user.email);
    await expect(field(page, 'Kollegaens email')).toHaveAccessibleDescription(/^Du har allerede adgang/);
    await invite(newAddress());
    await button(page, 'Træk tilbage').click();
    await expectAccessible(page);
    await expectFitsPhone(page);
    await button(page, 'Ja, træk tilbage').click();
    await expect(members).toHaveCount(1);
    await invite(colleague.email);
    await expect(members).toHaveText([/Ejer/, new RegExp(`^${colleague.email} Inviteret`)]);

    // The mail is opened in a browser where someone else is logged in.
    const invitation = await mailedLink(colleague.email, `${path}/invitation`);
    const theirs = await openPage(worker);
    await theirs.goto(invitation.href);
    await expect(theirs.getByText(`Der er ingen invitation til ${worker.email}.`)).toBeVisible();
    await button(theirs, 'Skift profil').click();
    await expect(theirs).toHaveURL(/logind\?redirectTo=.*invitation$/);
    await theirs.goto(invitation.href);
    await expectLeadsBack(link(theirs, 'Opret profil'), '/profil/opret', invitation.pathname);
    await logInAgain(theirs, colleague.email, PASSWORD);
    await expect(button(theirs, 'Tag imod invitationen')).toBeVisible();
    await expectAccessible(theirs);
    await button(theirs, 'Tag imod invitationen').click();
    await link(theirs, 'Se ansøgerne').click();
    await button(theirs, 'Favorit').click();
    await expect(button(theirs, 'Favorit')).toHaveAttribute('aria-pressed', 'true');

    await theirs.goto('/profil/produktioner');
    await expect(theirs.getByText(`Delt af ${user.fname} ${user.lname}`)).toBeVisible();
    await button(theirs, `Mere om ${title}`).click();
    await expect(button(theirs, 'Kolleger')).toBeVisible();
    await expect(button(theirs, 'Slet')).toHaveCount(0);
    await button(theirs, 'Kolleger').click();
    await expect(field(theirs, 'Kollegaens email')).toHaveCount(0);
    await button(theirs, 'Forlad').click();
    await button(theirs, 'Ja, forlad').click();
    await expect(theirs.getByText('Du har forladt produktionen.')).toBeVisible();

    await invite(colleague.email);
    await expect(field(page, 'Kollegaens email')).toHaveValue('');
    await colleague.call('POST /api/production/:id/managers/accept', { params: { id } });
    await page.reload();
    await chooseFor(page, title, 'Kolleger');
    await button(page, 'Fjern').click();
    await button(page, 'Ja, fjern').click();
    await expect(page.getByText('Kollegaen har ikke længere adgang.')).toBeVisible();
    await theirs.goto(`${path}/ansoegere`);
    await expect(theirs.getByText('Du har ikke adgang til denne produktion.')).toBeVisible();
  },
);
