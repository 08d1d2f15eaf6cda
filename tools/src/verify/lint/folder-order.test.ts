import { expect, test } from 'vitest';
import { lintFiles } from '../../../test/lint-files.ts';

const lint = (files) => lintFiles('folder-order', files);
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

test('lint keeps the bottom layers at the bottom, also behind a loose file', async () => {
  const { refused } = await lint({
    'services/auth/src/model/user.ts': "import '../store/save.ts';",
    'services/mail/src/store/save.ts': "export type { Deps } from '../deps.ts';",
    'services/mail/src/deps.ts': "import './sending/smtp.ts';",
    'mfe-profile/src/shared/card.tsx': "import '../edit/form.tsx';",
  });
  expect(refused).toEqual({
    'services/auth/src/model/user.ts': naming('model/ -> store/'),
    'services/mail/src/store/save.ts': naming('store/ -> deps.ts -> sending/'),
    'mfe-profile/src/shared/card.tsx': naming('shared/ -> edit/'),
  });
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
