import { randomInt } from 'node:crypto';
import { Problem } from '../../../bootstrap/problem.js';
import { step } from '../../../bootstrap/progress.js';
import { unlessStopped } from '../../../bootstrap/stop-signal.js';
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

/** A run has enough members that none reaches a daily rate limit. */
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

export async function testFaults(options: { seed?: number; faults?: number; breakOutbox?: boolean }): Promise<void> {
  const { seed = randomInt(1_000_000), faults = USUAL_FAULTS, breakOutbox: breaksOutbox = false } = options;
  console.log(`Seed ${seed}`);
  await using launcher = await openScratchLauncher();
  try {
    await unlessStopped(runFaults(launcher, seed, faults, breaksOutbox));
  } catch (error) {
    await keepLogs(launcher, 'fault-logs');
    throw error;
  }
}
