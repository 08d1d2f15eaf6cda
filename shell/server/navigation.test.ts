import { expect, test } from 'vitest';
import { manifestOf, startTestShell } from '../test/test-shell.ts';

const SPEC_MENU = ['Produktioner', 'Beskeder', 'Dine produktioner', 'Opret produktion', 'Rediger profil'];
const labels = (entries) => entries.map(({ label }) => label);

test("a remote's menu entries, admin tabs and live updates reach the page in order, and outlive its outage", async () => {
  const [later, earlier] = [
    { label: 'Arkiv', path: '/arkiv', order: 20, for: 'admin' },
    { label: 'Ting', path: '/ting', order: 10, badge: { field: 'things', one: 'ting', many: 'ting' } },
  ];
  const tab = { label: 'Lager', path: '/admin/lager', order: 5 };
  const navigation = { menu: [later, earlier], adminTabs: [tab], live: ['things'] };
  const { open, remote } = await startTestShell({ ...manifestOf('v1', '/ting'), navigation });
  const expected = { menu: [earlier, later], adminTabs: [tab], live: ['things'] };
  expect((await open('/ting')).site.navigation).toEqual(expected);

  remote.behaviour = 'down';
  await expect.poll(async () => (await open('/ting')).preloads).toHaveLength(1);
  expect((await open('/ting')).site.navigation).toEqual(expected);
});

test("the spec's menu is whole while a remote has never answered, and no entry is there twice", async () => {
  const { open, remote: down } = await startTestShell('down');
  expect(labels((await open('/om')).site.navigation.menu)).toEqual(SPEC_MENU);

  const menu = [{ label: 'Indbakke', path: '/profil/beskeder', order: 15 }];
  const { remote: up } = await startTestShell({ ...manifestOf('v1'), navigation: { menu, adminTabs: [], live: [] } });
  const shell = await startTestShell('down', { REMOTES: `things=${up.url},others=${down.url}` });
  expect(labels((await shell.open('/om')).site.navigation.menu)).toEqual(SPEC_MENU.with(1, 'Indbakke'));
});
