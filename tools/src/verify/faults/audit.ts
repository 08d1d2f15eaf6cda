import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@filmhold/service-kit/time';
import { auditLimits, auditMessageCounts, auditProductionCounts } from './audit/counts.ts';
import { auditFiles } from './audit/files.ts';
import { auditMail } from './audit/mail.ts';
import { auditColleagues, auditErasures } from './audit/people.ts';
import { auditAnswers, auditStoredWrites } from './audit/stored-writes.ts';
import { waitingWork } from './audit/waiting-work.ts';
import type { Run } from './run/run.ts';
import type { Stack } from './run/stack.ts';
import { currentUser } from './traffic/reads.ts';
import { send } from './traffic/send.ts';

const AT_REST_WITHIN_MS = 90 * SECOND;
const CHECKS = [
  auditStoredWrites,
  auditAnswers,
  auditColleagues,
  auditErasures,
  auditMail,
  auditProductionCounts,
  auditMessageCounts,
  auditLimits,
  auditFiles,
];

/** Resolves to what is still pending at the timeout. A handler may publish, so two checks in a row must find nothing. */
async function comeToRest(stack: Stack): Promise<string[]> {
  const deadline = Date.now() + AT_REST_WITHIN_MS;
  for (let quietLooks = 0; quietLooks < 2; await sleep(200)) {
    const waiting = await waitingWork(stack);
    if (waiting.length > 0 && Date.now() > deadline) return waiting;
    quietLooks = waiting.length > 0 ? 0 : quietLooks + 1;
  }
  return [];
}

/** Compares the site with what it has acknowledged. Resolves to one sentence for each broken promise. */
export async function audit(run: Run): Promise<string[]> {
  const findings = await comeToRest(run.stack);
  await Promise.all(run.world.members.map((member) => send(run, currentUser(run, member))));
  for (const check of CHECKS) findings.push(...(await Array.fromAsync(check(run))));
  return [...run.findings, ...findings];
}
