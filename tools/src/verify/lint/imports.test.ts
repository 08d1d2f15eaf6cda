import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../../bootstrap/root.js';
import { run } from '../../../bootstrap/run.js';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { installedTool } from '../../installed-tool.ts';
import { slices } from '../../slices.ts';

/** Lints files in a checkout of their own, with the project's settings, and gives the message for each refused file. */
async function lint(files: Record<string, string>) {
  const config = readFileSync(join(ROOT, '.oxlintrc.json'), 'utf8').replace('./tools/', `${ROOT}/tools/`);
  const cwd = scratchFolder({ ...files, '.oxlintrc.json': config });
  const { ok, output } = await run(installedTool('oxlint'), ['--format=json'], { cwd });
  const found = JSON.parse(output).diagnostics.filter(({ code }) => /filmhold|import/.test(code));
  return { ok, refused: Object.fromEntries(found.map(({ filename, message }) => [filename, message])) };
}

async function expectAllRefused(files: Record<string, string>) {
  const { ok, refused } = await lint(files);
  expect(Object.keys(refused).toSorted()).toEqual(Object.keys(files).toSorted());
  expect(ok).toBe(false);
}

const naming = (chain) => expect.stringContaining(`: ${chain}`);

test('lint names a loop between folders, at any depth and through any kind of import', async () => {
  const { ok, refused } = await lint({
    'gateway/src/a/value.ts': "import '../b/other.ts';",
    'gateway/src/b/type.ts': "export type { C } from '../c/deep/other.ts';",
    'gateway/src/c/deep/lazy.ts': 'await import(`../../a/other.ts`);',
    'gateway/src/d/outside-the-loop.ts': "import '../a/value.ts';",
    'tools/src/faults/audit/a.ts': "export type T = import('../traffic/other.ts').T;",
    'tools/src/faults/traffic/b.ts': "import '../audit/other.ts';",
    'k8s/images/a.ts': "import '../cluster/b.ts';",
    'k8s/cluster/b.ts': "import '../images/c.ts';",
    'packages/ui/src/deps.ts': "export type { User } from './users/user.ts';",
    'packages/ui/src/users/find.ts': "export type { Deps } from '../deps.ts';",
  });
  expect(refused).toEqual({
    'gateway/src/a/value.ts': naming('a/ -> b/ -> c/ -> a/'),
    'gateway/src/b/type.ts': naming('b/ -> c/ -> a/ -> b/'),
    'gateway/src/c/deep/lazy.ts': naming('c/ -> a/ -> b/ -> c/'),
    'tools/src/faults/audit/a.ts': naming('audit/ -> traffic/ -> audit/'),
    'tools/src/faults/traffic/b.ts': naming('traffic/ -> audit/ -> traffic/'),
    'k8s/images/a.ts': naming('images/ -> cluster/ -> images/'),
    'k8s/cluster/b.ts': naming('cluster/ -> images/ -> cluster/'),
    'packages/ui/src/deps.ts': naming('deps.ts -> users/ -> deps.ts'),
    'packages/ui/src/users/find.ts': naming('users/ -> deps.ts -> users/'),
  });
  expect(ok).toBe(false);
});

test('lint passes folders that depend one way, whatever tests and comments import', async () => {
  const result = await lint({
    'services/auth/src/service.ts': "import './login/log-in.ts';\nimport './deps.ts';",
    'services/auth/src/login/log-in.ts': "import '../passwords/check.ts';\nimport '../store/save.ts';",
    'services/auth/src/passwords/check.ts': "// import '../login/log-in.ts';\nimport '../model/user.ts';",
    'services/auth/src/store/save.ts': "export type { Deps } from '../deps.ts';\nimport '../model/user.ts';",
    'services/auth/src/deps.ts': "import './model/user.ts';\nimport './settings.ts';",
    'services/auth/src/model/user.ts': "import '../settings.ts';",
    'services/auth/src/model/user.test.ts': "import '../login/log-in.ts';\nimport '../../test/auth.ts';",
    'services/auth/test/auth.ts': "import '../src/service.ts';",
  });
  expect(result).toEqual({ ok: true, refused: {} });
});

test('lint refuses a slice or a package that imports a slice by name, and tools that import k8s', () =>
  expectAllRefused({
    // A new service fails this until the patterns in .oxlintrc.json name it.
    ...Object.fromEntries(
      slices.map(({ name }) => [`services/other/src/${name}.ts`, `import '@filmhold/${name}/src/main.ts';`]),
    ),
    'services/auth/src/by-name.test.ts': "import '@filmhold/mail';",
    'services/auth/src/type.ts': "export type { Deps } from '@filmhold/mail/src/deps.ts';",
    'gateway/src/lazy.ts': "await import('@filmhold/tools/slices');",
    'mfe-profile/src/named.ts': "export { Page } from '@filmhold/shell/src/page.tsx';",
    'packages/ui/src/by-name.ts': "import '@filmhold/shell/src/page.tsx';",
    'tools/src/by-name.ts': "import '@filmhold/k8s/images/command.ts';",
  }));

test('lint refuses every relative import out of a workspace', () =>
  expectAllRefused({
    'services/auth/src/by-path.ts': "import '../../mail/src/main.ts';",
    'services/auth/src/by-detour.ts': "import '../../../packages/../gateway/src/main.ts';",
    'services/auth/src/by-link.ts': "import '../../../node_modules/@filmhold/mail/src/main.ts';",
    'mfe-profile/src/re-export.ts': "export * from '../../mfe-messages/src/page.tsx';",
    'shell/src/lazy.ts': 'await import(`../../mfe-profile/src/page.tsx`);',
    'gateway/src/type.ts': "export type User = import('../../services/auth/src/user.ts').User;",
    'packages/ui/src/by-path.ts': "import '../../contracts/src/calls.ts';",
    'tools/src/dynamic.ts': "await import('../../k8s/images/command.ts');",
    'k8s/images/command.ts': "import '../../tools/src/slices.ts';",
    'e2e/support/stack.ts': "import '../../tools/src/slices.ts';",
  }));

test("lint refuses values from the catalogues, and in browser code from a team's calls", () =>
  expectAllRefused({
    'services/auth/src/calls.ts': "import { calls } from '@filmhold/contracts/calls';",
    'services/auth/src/inline-type.ts': "import { type Reply } from '@filmhold/contracts/calls';",
    'gateway/src/events.ts': "export { events } from '@filmhold/contracts/events';",
    'shell/server/all.ts': "import { contracts } from '@filmhold/contracts/contracts';",
    'packages/service-kit/src/peers.ts': "import { internalCalls } from '@filmhold/contracts/internal-calls';",
    'packages/web-kit/src/api.ts': "import { calls } from '@filmhold/contracts/calls';",
    'packages/ui/src/card.tsx': "import { offerCalls } from '@filmhold/contracts/production/calls/offers';",
    'mfe-profile/src/upload.ts': "import { uploadCalls } from '@filmhold/contracts/upload/calls';",
    'shell/src/whole-team.ts': "import { authContract } from '@filmhold/contracts/auth/contract';",
  }));

test("lint passes a slice's own files, packages, libraries, and the contracts that it may use", async () => {
  const catalogue = "export { calls } from '@filmhold/contracts/calls';";
  const result = await lint({
    'services/auth/src/users/routes.ts':
      "import '../mail/template.ts';\nimport '@filmhold/service-kit/time';\nimport 'zod';",
    'services/auth/src/types.ts': "export type { Reply } from '@filmhold/contracts/calls';",
    'services/upload/src/own-calls.ts': "export { uploadCalls } from '@filmhold/contracts/upload/calls';",
    'mfe-profile/src/form.ts': "export { logInBody } from '@filmhold/contracts/auth/inputs';",
    'mfe-profile/src/type.ts': "export type { Offer } from '@filmhold/contracts/production/calls/offers';",
    'mfe-profile/src/form.test.ts': catalogue,
    'packages/service-kit/src/testing/client.ts': catalogue,
    'packages/web-kit/src/build/config.ts': catalogue,
    'k8s/images/command.ts': "import '@filmhold/tools/slices';",
  });
  expect(result).toEqual({ ok: true, refused: {} });
});

test("lint refuses an import that goes past a module's index", async () => {
  const { refused } = await lint({
    'services/production/src/hiring/index.ts': "import './offers/offer.ts';",
    'services/production/src/crew/by-index.ts': "import '../hiring/index.ts';\nimport '../shared/address.ts';",
    'services/production/src/crew/past-index.ts': "import '../hiring/offers/offer.ts';",
  });
  expect(Object.keys(refused)).toEqual(['services/production/src/crew/past-index.ts']);
});
