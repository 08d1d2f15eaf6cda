import type { Result } from '@filmhold/service-kit/route';
import { addUsageGauges, recentWeeks } from '@filmhold/service-kit/usage';
import type { Deps } from '../deps.ts';

/** By verification, since an account that is never verified is erased, and would leave the count. */
export async function countSignUps({ users, now }: Deps): Promise<Result<'GET /api/admin/sign-ups'>> {
  const weeks = [];
  for (const { monday, span } of recentWeeks(now())) {
    weeks.push({ monday, signUps: await users.countDocuments({ verifiedAt: span }) });
  }
  return { weeks };
}

export function addSignUpMetrics(deps: Deps): void {
  addUsageGauges(deps.metrics, () => countSignUps(deps), {
    filmhold_weekly_sign_ups: { help: 'Accounts verified', read: ({ weeks }) => weeks.map(({ signUps }) => signUps) },
  });
}
