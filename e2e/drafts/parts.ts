import type { Page } from '@playwright/test';
import { newUser } from '../support/people.ts';
import { publish } from '../support/scenes.ts';

export async function openPosting() {
  const producer = await newUser();
  const { id, path } = await publish(producer);
  const received = async () =>
    (await producer.call('GET /api/production/:id', { params: { id } })).production.positions[0]!.applications;
  return { id, formPath: `${path}?soeg=fotograf`, received };
}

/** Counts the files that drafts have in the browser. It makes no database, since the site could not use an empty one. */
export const keptFiles = (page: Page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('filmhold-draft-files');
        opening.onupgradeneeded = () => opening.transaction!.abort();
        opening.onerror = (event) => {
          event.preventDefault();
          resolve(0);
        };
        opening.onsuccess = () => {
          const counting = opening.result.transaction('files').objectStore('files').count();
          counting.onsuccess = () => resolve(counting.result);
          opening.result.close();
        };
      }),
  );
