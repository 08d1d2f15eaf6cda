import { expect, test } from 'vitest';
import { safeRedirect } from './safe-redirect.ts';

test('a path on the site keeps its query and hash', () => {
  expect(safeRedirect('/produktioner?role=klipper#top')).toBe('/produktioner?role=klipper#top');
});

test.each([
  'https://example.org',
  '//example.org',
  '/\\example.org',
  '/\t/example.org',
  '/.//example.org',
  'javascript:alert(1)',
  '',
  null,
])('%j leads nowhere', (target) => {
  expect(safeRedirect(target)).toBeUndefined();
});
