import type { BodyInput } from '@filmhold/contracts/calls';
import type { Page } from '@playwright/test';
import { newUser, type User } from '../support/people.ts';

export const workers = () =>
  Promise.all([
    newUser({ fname: 'Alma', lname: 'Test' }),
    newUser({ fname: 'Bo', lname: 'Test' }),
    newUser({ fname: 'Cille', lname: 'Test' }),
  ]);

export const cardOf = (page: Page, { fname, lname }: User) => page.getByRole('article', { name: `${fname} ${lname}` });
export const press = (page: Page, worker: User, name: string) =>
  cardOf(page, worker).getByRole('button', { name, exact: true }).click();
export const names = (page: Page) => page.getByRole('article').getByRole('heading');
export const notice = (page: Page, hasText: string) => page.getByRole('status').filter({ hasText });

export const statusOf = async (worker: User) => (await worker.call('GET /api/applications')).applications[0]?.status;

export const decide = (manager: User, id: string, status: BodyInput<'PUT /api/applications/:id/status'>['status']) =>
  manager.call('PUT /api/applications/:id/status', { params: { id }, body: { status } });

/** A new user who has accepted the owner's invitation. */
export async function addColleague(owner: User, id: string) {
  const colleague = await newUser();
  await owner.call('POST /api/production/:id/managers', { params: { id }, body: { email: colleague.email } });
  await colleague.call('POST /api/production/:id/managers/accept', { params: { id } });
  return colleague;
}
