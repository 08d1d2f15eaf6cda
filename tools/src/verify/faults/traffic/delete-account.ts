import { LEAVER, newMark } from '../run/world.ts';
import { type Drafter, findOrMake } from './drafts.ts';
import { post } from './hiring-writes.ts';
import { join, setUp } from './members.ts';
import { call, send } from './send.ts';
import { PASSWORD } from './visitor-writes.ts';

/** Someone joins, posts and applies, so that there is something to erase in several services. */
export const deleteAccount: Drafter = async (run, mark, perform) => {
  const name = `${mark}-${LEAVER}`;
  const leaver = await join(run, `${name}@example.org`, name);

  const title = newMark(run.world);
  const posting = post(run, title, { owner: leaver, isDeleted: true });
  await send(run, { ...posting, kind: 'posting', mark: title, needs: [] });

  // The posting is one that others have applied to, because the run never deletes such a posting.
  const other = await findOrMake(
    run,
    run.world.applications,
    () => true,
    () => perform('application'),
  );
  const body = { productionId: other.posting.id, position: 'fotograf', message: name, contactinfo: 'Ring' };
  await setUp(run, call(leaver, 'POST /api/production/apply', { body }));

  return { ...call(leaver, 'DELETE /api/account', { body: { password: PASSWORD } }), goneStatus: 401 };
};
