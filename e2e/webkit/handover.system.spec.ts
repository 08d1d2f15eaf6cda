// Covers: mfe-productions, production
import { newUser } from '../support/people.ts';
import { publish } from '../support/scenes.ts';
import { stack } from '../support/stack.ts';
import { expect, test } from '../support/test.ts';
import { openWebKit } from './driver.ts';

test("WebKit writes days and pay as Node does, so React adopts a posting's HTML, which opens at its position", async () => {
  const positions = [{ role: 'klipper', description: '', pay: { type: 'fast' as const, amount: 3500.5 } }];
  const shoot = { shootStart: '2098-12-28', shootEnd: '2099-01-03', deadline: '2098-03-01' };
  const { path } = await publish(await newUser(), { ...shoot, positions, description: 'En linje.\n'.repeat(80) });
  using webkit = await openWebKit(stack().url);
  await webkit.open(`${path}/stilling/klipper`);

  function readPage() {
    // Only the server's HTML has this attribute.
    const { top = -1 } = document.querySelector('li[autofocus]')?.getBoundingClientRect() ?? {};
    return { isWaiting: Boolean(document.querySelector('button:disabled')), showsRow: top > 0 && top < innerHeight };
  }
  await expect.poll(() => webkit.driver.executeScript(readPage)).toEqual({ isWaiting: false, showsRow: true });
});
