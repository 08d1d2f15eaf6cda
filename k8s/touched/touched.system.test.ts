// Each test makes a team's change in a copy of this checkout, builds every slice, and asks `touched`.
import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '@filmhold/tools/bootstrap/root';
import { type Slice, slices } from '@filmhold/tools/slices';
import { forEachSlice } from '@filmhold/tools/stack/build-slices';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { initRepository, type Repository } from '../test/scratch-repository.ts';
import { exportTree, snapshotWorkingTree } from './git.ts';
import { LOCKFILE } from './lockfile.ts';
import { slicesTouchedIn } from './touched-slices.ts';
import { buildIn, openTrialBuilds, type TrialBuild, type TrialBuilds } from './trial-builds.ts';

vi.setConfig({ testTimeout: 600_000 });

const CONTRACTS = 'packages/contracts/src';
const namesOf = (kind?: Slice['kind']) =>
  slices.filter((slice) => !kind || slice.kind === kind).map(({ name }) => name);

let copy: Repository;
let trials: TrialBuilds;

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'filmhold-copy-'));
  await exportTree(ROOT, await snapshotWorkingTree(ROOT), folder);
  copy = initRepository(folder);
  trials = await openTrialBuilds(folder);
});
beforeEach(() => void copy.git('reset', '--hard', copy.first));
afterAll(async () => {
  await trials[Symbol.asyncDispose]();
  rmSync(copy.folder, { recursive: true });
});

/** The two builds of a slice are made in different folders, so this also shows that a build is reproducible. */
async function changedBuilds(buildAfter: (slice: Slice) => Promise<TrialBuild | undefined>) {
  const changed: Slice[] = [];
  await forEachSlice(slices, async (slice) => {
    const [before, after] = [await trials.build(copy.first, slice), await buildAfter(slice)];
    expect(before && after, `${slice.name} builds`).toBeDefined();
    if (before!.hash !== after!.hash) changed.push(slice);
  });
  return slices.filter((slice) => changed.includes(slice)).map(({ name }) => name);
}

const touchedBy = async (commit: string) =>
  (await slicesTouchedIn(`${copy.first}..${commit}`, trials)).map(({ name }) => name);

async function expectReleaseOf(names: string[]) {
  const commit = copy.commit();
  expect(await changedBuilds((slice) => trials.build(commit, slice))).toEqual(names);
  expect(await touchedBy(commit)).toEqual(names);
}

const addAfter = (file: string, start: string, code: string) => copy.replace(file, start, start + code);

/** Adds a new file of calls or events to a team's contract. */
function addGroup(team: string, kind: 'calls' | 'events', entry: string) {
  const imports = "import * as z from 'zod'; import { id } from '../../common/fields.ts';";
  copy.append(`${CONTRACTS}/${team}/${kind}/trials.ts`, `${imports} export const trials = { ${entry} } as const;`);
  const contract = `${CONTRACTS}/${team}/contract.ts`;
  addAfter(contract, "/common/contract.ts';", `import { trials } from './${kind}/trials.ts';`);
  addAfter(contract, `  ${kind}: {`, '...trials,');
}

/** Makes the same change in every contracts file that matches, and fails if there is none to change. */
function replaceInContracts(files: string, from: RegExp, to: string) {
  for (const path of globSync(join(copy.folder, CONTRACTS, files))) {
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll(from, to));
  }
  expect(copy.git('status', '--short')).not.toBe('');
}

const addInternalCall = (name: string, entry: string) => {
  const file = `${CONTRACTS}/messaging/internal-calls/for-gateway.ts`;
  copy.append(file, "import * as standard from '../../common/standard-internal-calls.ts';");
  addAfter(file, 'export const messagingForGateway = {', `'messaging/${name}': ${entry},`);
};

function lockNewVersions(...names: string[]) {
  copy.git('reset', '--hard', copy.first);
  const path = join(copy.folder, LOCKFILE);
  const lockfile = JSON.parse(readFileSync(path, 'utf8'));
  for (const name of names) lockfile.packages[`node_modules/${name}`].version = '999.0.0';
  writeFileSync(path, JSON.stringify(lockfile));
  return copy.commit();
}

test.each(['production', 'auth'])("a new call in each of %s's files of calls is that service's alone", async (team) => {
  const call = "'GET /api/trial': { summary: 'A trial', access: 'anyone' },";
  replaceInContracts(`${team}/calls/*.ts`, /^\} as const satisfies Calls/gm, `${call} $&`);
  await expectReleaseOf([team]);
});

test("a field, a rule and a cached call under a new prefix are the service's and its remote's", async () => {
  copy.append(`${CONTRACTS}/common/max-length.ts`, 'export const trialNote = 77;');
  addAfter(
    `${CONTRACTS}/messaging/inputs.ts`,
    'export const startConversationBody = z.object({',
    'note: z.string().max(maxLength.trialNote).optional(),',
  );
  addGroup(
    'messaging',
    'calls',
    "'GET /api/trial': { summary: 'A trial', access: 'anyone', shared: 'everyone', reply: z.object({ id }) }",
  );
  addInternalCall('public-changes', 'standard.publicChanges');
  await expectReleaseOf(['mfe-messages', 'messaging']);
});

test("a change to each of production's events that only mail consumes is theirs alone", async () => {
  replaceInContracts('production/events/*.ts', /consumers: \['mail'\],/g, '$& trial: true,');
  await expectReleaseOf(['production', 'mail']);
});

test("a changed event and a new one are their publisher's and their consumers'", async () => {
  const events = `${CONTRACTS}/production/events/reports.ts`;
  addAfter(events, 'const aboutReport = z.object({', 'trial: z.boolean().optional(),');
  addGroup('production', 'events', "'report.tried': { consumers: ['upload'], data: z.object({ id }) }");
  const consumer = 'services/upload/src/contract.ts';
  copy.append(consumer, "import { trials } from '@filmhold/contracts/production/events/trials';");
  addAfter(consumer, 'consumes: {', '...trials,');
  await expectReleaseOf(['production', 'upload', 'mail']);
});

test("a page, a menu entry, an admin tab, a badge and a kind of live update are their owners'", async () => {
  copy.append(`${CONTRACTS}/messaging/pages.ts`, "export const trial = '/profil/forsoeg';");
  copy.append('packages/web-kit/src/query-keys.ts', "export const trials = ['trials'] as const;");
  copy.replace(`${CONTRACTS}/common/live.ts`, "'conversations'", "'conversations' | 'trials'");
  addInternalCall('trials', "{ ...standard.badgeCount, summary: 'How many?', badge: 'trials' }");
  addAfter(`${CONTRACTS}/gateway/calls.ts`, 'unreadMessages: z.int(),', 'trials: z.int().optional(),');
  copy.replace(
    'services/messaging/src/main.ts',
    'runService(messagingService)',
    `runService({
      ...messagingService,
      internalRoutes: { ...messagingService.internalRoutes, 'messaging/trials': async () => ({ count: 1 }) },
      live: { ...messagingService.live, trials: { 'message.sent': () => ({ userIds: [] }) } },
    })`,
  );

  copy.append('mfe-messages/src/trial-page.tsx', 'export default () => <h1>Forsøg</h1>;');
  copy.replace('mfe-messages/vite.config.ts', 'export default remoteConfig(', 'const remote = (');
  copy.append(
    'mfe-messages/vite.config.ts',
    `const entry = { label: 'Forsøg', path: '/profil/forsoeg', order: 1 };
    export default remoteConfig({
      ...remote,
      routes: [...remote.routes, { path: entry.path, page: './src/trial-page.tsx' }],
      menu: [{ ...entry, badge: { field: 'trials', one: 'nyt', many: 'nye' } }],
      adminTabs: [entry],
      live: ['trials'],
    });`,
  );
  await expectReleaseOf(['mfe-messages', 'messaging']);
});

test("the outbox, the database code and the backup code are the services'", async () => {
  const files = globSync('packages/service-kit/src/{database/*,backup/*,events/outbox,events/relay}.ts', {
    cwd: copy.folder,
  });
  for (const file of files) copy.append(file, "console.log('changed');");
  await expectReleaseOf(namesOf('service'));
});

test("a dependency's version is theirs that bundle it", async () => {
  const changedPackages = ['nodemailer', 'react-hook-form'];
  const names = [...namesOf('front-end'), 'mail'];
  const commit = lockNewVersions(...changedPackages);
  expect(await touchedBy(commit)).toEqual(names);

  // `touched` only reads the lockfile for this, so install other code under those names, and see the builds agree.
  const checkout = await trials.checkout(commit);
  for (const name of changedPackages) {
    const installed = join(checkout, 'node_modules', name);
    rmSync(installed);
    cpSync(join(ROOT, 'node_modules', name), installed, { recursive: true });
    for (const file of globSync(join(installed, '**/*.{js,mjs}'))) {
      writeFileSync(file, "\nconsole.log('changed');\n", { flag: 'a' });
    }
  }
  expect(await changedBuilds((slice) => buildIn(checkout, slice))).toEqual(names);
});

test.each([
  ['a native module', 'sharp', ['production', 'upload']],
  ["a native module's library for another platform", '@img/sharp-libvips-linux-arm64', ['production', 'upload']],
  ['a font', '@fontsource/fraunces', ['shell', 'production']],
  ['WebAssembly', 'libheif-js', ['upload']],
  ['a dependency of a dependency', 'bson', namesOf('service')],
  ["the front ends' build tool", 'lightningcss', namesOf('front-end')],
  ['the bundler', 'rolldown', namesOf()],
  ['a test tool', 'vitest', []],
])('a new version of %s, %s, touches %j', async (_, name, names) => {
  expect(await touchedBy(lockNewVersions(name))).toEqual(names);
});
