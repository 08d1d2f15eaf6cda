import type { HiringWeek } from '@filmhold/contracts/production/calls/usage';
import { addUsageGauges } from '@filmhold/service-kit/usage';
import type { Deps } from '../deps.ts';
import { showUsage } from './stored-usage.ts';

const weekly =
  (figure: Exclude<keyof HiringWeek, 'monday'>) =>
  ({ weeks }: { weeks: HiringWeek[] }): (number | null)[] =>
    weeks.map((week) => week[figure]);

export function addUsageMetrics(deps: Deps): void {
  addUsageGauges(deps.metrics, () => showUsage(deps), {
    filmhold_weekly_postings: { help: 'Productions posted', read: weekly('postings') },
    filmhold_weekly_applications: { help: 'Applications sent', read: weekly('applications') },
    filmhold_weekly_offers: { help: 'Offers made', read: weekly('offers') },
    filmhold_weekly_hires: { help: 'People hired', read: weekly('hires') },
    filmhold_weekly_first_applicant_seconds: {
      help: "The median time to a posting's first applicant",
      read: weekly('secondsToFirstApplicant'),
    },
    filmhold_weekly_answered_ratio: { help: 'The share of applications answered', read: weekly('answeredShare') },
    filmhold_open_positions: { help: 'Positions that take applications', read: (usage) => usage.openPositions },
    filmhold_positions_without_applicant: {
      help: 'Open positions that no one has applied for',
      read: (usage) => usage.positionsWithoutApplicant,
    },
  });
}
