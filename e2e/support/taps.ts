import type { Page } from '@playwright/test';

/** Counts the clicks that reach the page's buttons and links, through reloads too. Fields and calendar days are left out. */
export async function countTaps(page: Page) {
  const taps: string[] = [];
  await page.exposeFunction('noteTap', (label: string) => taps.push(label));
  await page.addInitScript(() => {
    const note = (event: Event) => {
      const control = (event.target as Element).closest('a, button, summary');
      if (control && !control.closest('[data-day]')) Reflect.get(window, 'noteTap')(control.textContent);
    };
    addEventListener('click', note, { capture: true });
  });
  return taps;
}
