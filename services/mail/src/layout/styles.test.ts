import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { colours } from './styles.ts';

test('the mails have the colours of the site', () => {
  const tokens = readFileSync(new URL('../../../../packages/ui/src/tokens.css', import.meta.url), 'utf8');
  for (const [name, value] of Object.entries(colours)) expect(tokens).toContain(`--${name}: ${value};`);
});
