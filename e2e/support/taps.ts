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

/** Counts every press on a button or a link, and every field that is filled, chosen or ticked. A drag is one press. */
export async function countActions(page: Page) {
  const actions: string[] = [];
  await page.exposeFunction('noteAction', (label: string) => actions.push(label));
  await page.addInitScript(() => {
    let last: Element | undefined;
    const note = (selector: string) => (event: Event) => {
      const control = (event.target as Element).closest(selector);
      if (!control || (event.type === 'input' && control === last)) return;
      last = control;
      Reflect.get(window, 'noteAction')(control.getAttribute('name') ?? control.textContent);
    };
    addEventListener('pointerdown', note('a, button, summary'), { capture: true });
    addEventListener('input', note('input, select, textarea'), { capture: true });
  });
  return actions;
}
