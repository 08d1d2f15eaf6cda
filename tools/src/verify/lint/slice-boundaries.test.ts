import { expect, test } from 'vitest';
import { lintFiles } from '../../../test/lint-files.ts';

const lint = (files) => lintFiles('slice-boundaries', files);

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
  expect(Object.keys(refused).toSorted()).toEqual(Object.keys(files).toSorted());
  expect(ok).toBe(false);
});

test("lint passes a slice's own files, packages and libraries", async () => {
  const imports = ['./store.ts', '../../test/helper.ts', '../mail/template.ts', '@filmhold/ui/button.tsx', 'zod'];
  const source = imports.map((specifier) => `import '${specifier}';`).join('\n');
  expect(await lint({ 'services/auth/src/users/routes.ts': source })).toEqual({ ok: true, refused: {} });
});

test('k8s may import tools, but not the other way round', async () => {
  const files = {
    'tools/src/static.ts': "import '../../k8s/images/commands.ts';",
    'tools/src/dynamic.ts': "await import('../../k8s/images/commands.ts');",
    'tools/src/by-name.ts': "import '@filmhold/k8s/images/commands.ts';",
  };
  const { refused } = await lint({ ...files, 'k8s/images/commands.ts': "import '../../tools/src/slices.ts';" });
  expect(Object.keys(refused).toSorted()).toEqual(Object.keys(files).toSorted());
});
