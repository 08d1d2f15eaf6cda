import { batched } from '../../shared/batched-reads.ts';
import { applicationsOf, type StoredApplication } from '../application.ts';

type Applicant = Pick<StoredApplication, 'productionId' | 'userId'>;

/** Finds one person's applications to one production, newest first. */
export const findOwnApplications = batched(async (deps, applicants: readonly Applicant[]) => {
  const found = await applicationsOf(deps)
    .find({
      productionId: { $in: applicants.map(({ productionId }) => productionId) },
      userId: { $in: applicants.map(({ userId }) => userId) },
    })
    .sort({ createdAt: -1 })
    .toArray();
  return applicants.map(({ productionId, userId }) =>
    found.filter((each) => each.productionId === productionId && each.userId === userId),
  );
});
