import { addDays, dayOf } from '@filmhold/contracts/common/days';
import type { Locator, Page } from '@playwright/test';
import { Client } from '../support/client.ts';
import { button } from '../support/parts.ts';
import { apply } from '../support/scenes.ts';

/** A day of next month, so that one turn of the calendar's page shows it. */
export function nextMonth(date: number) {
  const first = `${addDays(`${dayOf(new Date()).slice(0, 8)}01`, 31).slice(0, 8)}01`;
  return addDays(first, date - 1);
}

export const dayButton = (scope: Page | Locator, day: string) => scope.locator(`[data-day="${day}"] button`);

export const turnPage = (scope: Page | Locator) => scope.getByRole('button', { name: 'Gå til næste måned' }).click();

export const crewRow = (page: Page, name: string) =>
  page.getByRole('table', { name: 'Holdet' }).getByRole('row', { name: new RegExp(`^${name}`) });

export async function addPerson(page: Page, way: 'Send et tilbud' | 'Find ledige folk' | 'Tilføj en gæst') {
  await button(page, 'Tilføj person').click();
  await button(page, way).click();
}

export const pay = (amount: number) => ({ type: 'fast', amount, unit: 'dag' }) as const;

export async function hireFor(producer: Client, id: string, worker: Client, position = 'fotograf', terms = {}) {
  const applicationId = await apply(worker, id, { position });
  await producer.call('PUT /api/applications/:id/status', {
    params: { id: applicationId },
    body: { status: 'hired', ...terms },
  });
  return applicationId;
}
