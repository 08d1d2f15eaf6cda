import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../bootstrap/root.js';
import { run } from '../bootstrap/run.js';
import { installedTool } from '../src/installed-tool.ts';
import { scratchFolder } from '../test/scratch-folder.ts';

/** Lints files in a checkout of their own, with the project's configuration. */
async function lint(files: Record<string, string>) {
  const config = readFileSync(join(ROOT, '.oxlintrc.json'), 'utf8').replace('./tools/', `${ROOT}/tools/`);
  const cwd = scratchFolder({
    ...files,
    '.oxlintrc.json': config,
    'package-lock.json': '{}',
    'packages/ui/README.md': '',
  });
  const { ok, output } = await run(installedTool('oxlint'), ['--format=json'], { cwd });
  const found: { code: string; filename: string }[] = JSON.parse(output).diagnostics;
  return { ok, refused: found.filter(({ code }) => code.includes('slice-boundaries')).map(({ filename }) => filename) };
}

test('lint fails on every way into another slice', async () => {
  const files = {
    'services/auth/src/by-name.ts': "import '@filmhold/mail/src/main.ts';",
    'services/auth/src/by-path.ts': "import '../../mail/src/main.ts';",
    'services/auth/src/by-detour.ts': "import '../../../packages/../gateway/src/main.ts';",
    'services/auth/src/by-link.ts': "import '../../../node_modules/@filmhold/mail/src/main.ts';",
    'mfe-profile/src/re-export.ts': "export * from '../../mfe-messages/src/page.tsx';",
    'mfe-profile/src/named.ts': "export { Page } from '@filmhold/shell/src/page.tsx';",
    'shell/src/lazy.ts': 'await import(`../../mfe-profile/src/page.tsx`);',
    'gateway/src/type.ts': "export type User = import('../../services/auth/src/user.ts').User;",
    'gateway/src/tool.ts': "import '../../tools/src/main.ts';",
    'packages/ui/src/by-name.ts': "import '@filmhold/shell/src/page.tsx';",
    'packages/ui/src/by-path.ts': "import '../../../shell/src/page.tsx';",
  };
  const { ok, refused } = await lint(files);
  expect(refused.toSorted()).toEqual(Object.keys(files).toSorted());
  expect(ok).toBe(false);
});

test("lint passes a slice's own files, packages and libraries", async () => {
  const imports = ['./store.ts', '../../test/helper.ts', '../mail/template.ts', '@filmhold/ui/button.tsx', 'zod'];
  const source = imports.map((specifier) => `import '${specifier}';`).join('\n');
  expect(await lint({ 'services/auth/src/users/routes.ts': source })).toEqual({ ok: true, refused: [] });
});
