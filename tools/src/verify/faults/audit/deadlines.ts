import { SECOND } from '@filmhold/service-kit/time';
import { nameOf } from '../run/plan.ts';
import type { Attempt, Run } from '../run/run.ts';
import { CURRENT_USER } from '../traffic/reads.ts';

const SIDE_FEATURES = ['messaging', 'upload', 'mail'];

export function asksWhoWithoutSideFeature({ kind, during }: Attempt): boolean {
  return kind === CURRENT_USER && Boolean(during?.targets.every((part) => SIDE_FEATURES.includes(part)));
}

/** These checks depend on the clock, so a machine that is busy with something else can fail them. */
export function auditDeadlines({ attempts }: Run): string[] {
  const findings = attempts.flatMap((attempt) => {
    const { kind, status, ms, during, isAffected } = attempt;
    const what = `"${kind}"${during ? ` during ${nameOf(during)}` : ''}`;
    if (during && !isAffected && status !== 200) return `${what} failed, though it needs nothing that was down.`;
    if (during && status === 0 && !during.targets.includes('gateway')) return `${what} got no reply.`;
    const deadline = asksWhoWithoutSideFeature(attempt) ? SECOND : 10 * SECOND;
    return ms > deadline ? `${what} took ${(ms / SECOND).toFixed(1)} s.` : [];
  });
  return [...new Set(findings)];
}
