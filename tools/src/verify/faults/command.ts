import { randomInt } from 'node:crypto';
import { Problem } from '../../../bootstrap/problem.js';
import { step } from '../../../bootstrap/progress.js';
import { unlessStopped } from '../../../bootstrap/stop-signal.js';
import type { Options } from '../../options.ts';
import type { Launcher } from '../../stack/launcher/launcher.ts';
import { openScratchLauncher } from '../../stack/launcher/scratch-launcher.ts';
import { keepLogs } from '../../stack/site/start-fresh-site.ts';
import { audit } from './audit.ts';
import { auditDeadlines } from './audit/deadlines.ts';
import { breakOutbox } from './break-outbox.ts';
import { figuresOf } from './figures.ts';
import { nameOf, planFaults, USUAL_FAULTS } from './run/plan.ts';
import { newRun } from './run/run.ts';
import { startStack } from './run/stack.ts';
import { survive } from './survive.ts';
import { addMembers } from './traffic/members.ts';

/** Enough test users that none reaches a daily rate limit. */
const membersFor = (faults: number): number => Math.max(8, Math.ceil(faults / 20));

async function runFaults(launcher: Launcher, seed: number, faults: number, breaksOutbox: boolean): Promise<void> {
  const run = newRun(await startStack(launcher), seed);
  const plan = planFaults(run.random, faults);
  await addMembers(run, membersFor(faults));
  if (breaksOutbox) await step('Breaking the outbox', () => breakOutbox(run));
  for (const [place, fault] of breaksOutbox ? [] : plan.entries()) {
    console.log(`${new Date().toISOString().slice(11, 19)}  ${place + 1}/${plan.length}  ${nameOf(fault)}`);
    await survive(run, fault);
  }

  const findings = [...auditDeadlines(run), ...(await step('Auditing', () => audit(run)))];
  if (!breaksOutbox) console.log(`\n${await figuresOf(run)}\n`);
  if (findings.length > 0) throw new Problem(findings.map((finding) => `✗ ${finding}`).join('\n'));
  console.log(`✓ Seed ${seed}: nothing was lost.`);
}

export async function testFaults(options: Options): Promise<void> {
  const { seed = String(randomInt(1_000_000)), 'break-outbox': breaksOutbox = false } = options;
  if (!/^\d{1,15}$/.test(seed)) throw new Problem('--seed takes a whole number.');
  const { faults = String(USUAL_FAULTS) } = options;
  if (!/^[1-9]\d*$/.test(faults)) throw new Problem('--faults takes a whole number above 0.');
  console.log(`Seed ${seed}`);
  await using launcher = await openScratchLauncher();
  try {
    await unlessStopped(runFaults(launcher, Number(seed), Number(faults), breaksOutbox));
  } catch (error) {
    await keepLogs(launcher, 'fault-logs');
    throw error;
  }
}
