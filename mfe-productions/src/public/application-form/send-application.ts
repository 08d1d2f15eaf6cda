import type { applyBody } from '@filmhold/contracts/production/inputs/applications';
import { call } from '@filmhold/web-kit/api.ts';
import { wasNotCarriedOut } from '@filmhold/web-kit/draft-attempt.ts';
import type * as z from 'zod';
import { versionOf } from './versions.ts';

type Body = z.output<typeof applyBody>;

async function hasArrived(body: Body): Promise<boolean> {
  const { applications } = await call('GET /api/applications');
  const stored = applications.find(
    (each) => each.productionId === body.productionId && each.position === body.position,
  );
  return stored?.status !== 'withdrawn' && versionOf(stored) === versionOf({ ...body, days: body.days ?? null });
}

/** If no answer comes, it asks the server whether the application is there. */
export async function sendApplication(body: Body, idempotencyKey: string): Promise<void> {
  try {
    await call('POST /api/production/apply', { body, idempotencyKey });
  } catch (error) {
    if (wasNotCarriedOut(error) || !(await hasArrived(body).catch(() => false))) throw error;
  }
}
