import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@filmhold/service-kit/time';
import { type Fault, nameOf, partsDownIn, PRIMARY } from './run/plan.ts';
import type { Run } from './run/run.ts';
import { currentUser, reads } from './traffic/reads.ts';
import { type Action, isAffected, send } from './traffic/send.ts';
import { draftWrites, type Kind, kinds, kindsThrough, perform } from './traffic/writes.ts';

const LONGEST_WRITE_MS = 60;
/** The gateway remembers a session for a second. */
const SESSION_FORGOTTEN_MS = 1.1 * SECOND;
/** How many people at once read from a part that is frozen. It is more than a service has connections to MongoDB. */
const CROWD = 40;

/** Work that goes on across the recovery. Its failure shows when it is awaited. */
function inBackground(work: Promise<void>): Promise<void> {
  work.catch(() => undefined);
  return work;
}

/** An action that needs none of the parts must succeed while they are down. Any other must get an answer. */
async function tryEveryFeature(run: Run, fault: Fault, writes: Action[], underWay: Promise<void>[]): Promise<void> {
  const member = run.random.pick(run.world.members);
  const over = new AbortController();
  let hadEffect = false;
  function attempt(action: Action): Promise<void> {
    const refused = Promise.withResolvers<void>();
    const done = inBackground(send(run, action, { outage: fault, isOver: over.signal, onRefused: refused.resolve }));
    void refused.promise.then(() => (hadEffect = true));
    underWay.push(done);
    return isAffected(action, fault) ? Promise.race([done, refused.promise]) : done;
  }

  if (partsDownIn(fault).some((part) => ['auth', 'mongodb'].includes(part))) await sleep(SESSION_FORGOTTEN_MS);
  const whoAmI = currentUser(run, member);
  // This runs alone, since it has a deadline of its own.
  if (!isAffected(whoAmI, fault)) await attempt(whoAmI);
  const actions = [whoAmI, ...reads(run, member), ...writes];
  const affected = actions.filter((action) => isAffected(action, fault));
  const crowded = fault.signal === 'SIGSTOP' ? affected.filter(({ mark }) => !mark) : [];
  const crowd = Array.from({ length: CROWD }, (_, place) => crowded[place % crowded.length] ?? []).flat();
  await Promise.all([...actions, ...crowd].map(attempt));
  over.abort();
  if (affected.length > 0 && !hadEffect) run.findings.push(`${nameOf(fault)} had no effect.`);
}

/** The fault strikes in the middle of a few writes. Others through the same parts come just before and after it. */
export async function survive(run: Run, fault: Fault): Promise<void> {
  const { stack, random, world } = run;
  const { targets, signal, isOutage } = fault;
  const throughTargets = (): Kind[] => targets.map((part) => random.pick(kindsThrough(part)));
  // Nothing answers for a gateway that is frozen.
  const triesFeatures = isOutage && !(signal === 'SIGSTOP' && targets.includes('gateway'));
  const pids = stack.pids();

  const struck = await draftWrites(run, [...throughTargets(), ...throughTargets(), random.pick(kinds)]);
  const meanwhile = await draftWrites(run, isOutage ? kinds : throughTargets());
  if (isOutage) await Promise.all(world.members.map((member) => send(run, currentUser(run, member))));
  await perform(run, throughTargets());

  const processes = await stack.processesOf(targets);
  const from = new Date();
  const underWay = struck.map((write) => inBackground(send(run, write)));
  await sleep(random.below(LONGEST_WRITE_MS));
  const bringBack = stack.takeDown(processes, signal);
  try {
    if (!triesFeatures) underWay.push(...meanwhile.map((write) => inBackground(send(run, write))));
    await Promise.all([sleep(fault.atLeastMs), triesFeatures && tryEveryFeature(run, fault, meanwhile, underWay)]);
    if (targets.includes(PRIMARY)) await Promise.all(underWay);
  } finally {
    await bringBack();
  }
  await Promise.all(underWay);
  await perform(run, throughTargets());
  // Every service must have found the primary again, or the next fault would be blamed.
  if (partsDownIn(fault).includes('mongodb')) {
    await Promise.all(reads(run, random.pick(world.members)).map((read) => send(run, read)));
  }
  run.faults.push({ ...fault, from, to: new Date() });

  for (const [name, pid] of Object.entries(stack.pids())) {
    const wasKilled = signal === 'SIGKILL' && processes.includes(name);
    if (wasKilled === (pid !== pids[name])) continue;
    run.findings.push(`${name} ${wasKilled ? 'outlived' : 'restarted during'} ${nameOf(fault)}.`);
  }
}
