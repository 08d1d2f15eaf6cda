import { expect, test } from 'vitest';
import { manifestOf, startTestShell } from '../test/test-shell.ts';

const SPEC_MENU = ['Beskeder', 'Dine produktioner', 'Opret produktion', 'Rediger profil'];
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

test("the spec's menu is whole while no remote has ever answered", async () => {
  const { remote } = await startTestShell('down');
  const REMOTES = ['productions', 'profile', 'messages'].map((name) => `${name}=${remote.url}`).join();
  const { navigation } = (await (await startTestShell('down', { REMOTES })).open('/om')).site;
  expect(labels(navigation.menu).filter((label) => SPEC_MENU.includes(label))).toEqual(SPEC_MENU);
  expect(labels(navigation.adminTabs)).toEqual(['Anmeldelser', 'Opslag', 'Brugere', 'Log']);
});
