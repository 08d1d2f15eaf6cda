import { type Application, type Invitation, isOutsider, type Member, type Posting } from '../run/world.ts';
import { type Drafter, findOrMake } from './drafts.ts';
import { call } from './send.ts';

/** The run stays below the daily limit of invitations for one owner. */
const MAX_INVITATIONS = 25;

/** The posting has applications, so the colleague has decisions to make and conversations to join. */
export const inviteColleague: Drafter = async (run, mark, perform) => {
  const { members, applications, invitations, dueMails } = run.world;
  const mayJoin = (posting: Posting) => (member: Member) => isOutsider(run.world, posting, member);
  const sent = Map.groupBy(invitations, ({ posting }) => posting.owner);
  const fits = ({ posting }: Application): boolean =>
    !posting.invitation && (sent.get(posting.owner)?.length ?? 0) < MAX_INVITATIONS && members.some(mayJoin(posting));
  const { posting } = await findOrMake(run, applications, fits, async () => {
    await perform('posting');
    await perform('application');
  });
  const made: Invitation = { mark, id: '', posting, colleague: run.random.pick(members.filter(mayJoin(posting))) };
  posting.invitation = made;
  invitations.push(made);
  const { email } = made.colleague;
  dueMails.push({ to: email, subject: new RegExp(`^Vil du være med.*${posting.mark}`) });
  const input = { params: { id: posting.id }, body: { email } };
  return call(posting.owner, 'POST /api/production/:id/managers', input, () => (made.id = posting.id));
};

export const acceptInvitation: Drafter = async (run, _mark, perform) => {
  const waits = ({ isAnswered }: Invitation): boolean => !isAnswered;
  const invitation = await findOrMake(run, run.world.invitations, waits, () => perform('invitation'));
  invitation.isAnswered = true;
  const input = { params: { id: invitation.posting.id } };
  return call(invitation.colleague, 'POST /api/production/:id/managers/accept', input, () => {
    invitation.hasJoined = true;
  });
};
