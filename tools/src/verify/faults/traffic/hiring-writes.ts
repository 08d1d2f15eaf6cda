import type { BodyInput } from '@filmhold/contracts/calls';
import type { Run } from '../run/run.ts';
import {
  type Application,
  type Conversation,
  isOutsider,
  newVisitor,
  type Posting,
  type Upload,
  WATCHER,
} from '../run/world.ts';
import { type Draft, type Drafter, findOrMake, type Perform } from './drafts.ts';
import { setUp } from './members.ts';
import { call, send } from './send.ts';

/** A position has so many places that the run's hires do not close it. */
const PLACES = 20;

/** Notes the posting in the world, and gives its form. */
function formOf({ world, random }: Run, made: Posting): BodyInput<'POST /api/production/add'> {
  world.postings.push(made);
  world.dueMails.push({ to: WATCHER, subject: new RegExp(`^Nyt opslag.*${made.mark}`), about: made });
  return {
    title: made.mark,
    description: 'En opdigtet kortfilm.',
    location: random.pick(['Fyn', 'Hovedstaden', 'Nordjylland']),
    positions: [{ role: 'fotograf', count: PLACES }],
    img: made.picture?.id,
  };
}

export function post(run: Run, mark: string, given: Partial<Posting> = {}): Draft {
  const { picture, owner = picture?.owner ?? run.random.pick(run.world.members) } = given;
  const made: Posting = { ...given, mark, id: '', owner };
  const body = formOf(run, made);
  return call(owner, 'POST /api/production/add', { body }, ({ productionId }) => (made.id = productionId));
}

/** Only the takeover meets the fault. The posting counts as made when it has an owner. */
export const takeOver: Drafter = async (run, mark) => {
  const { world, random } = run;
  const { admin = newVisitor(world) } = world;
  const made: Posting = { mark, id: '', owner: random.pick(world.members) };
  const body = { ...formOf(run, made), producerContactInfo: { name: 'Opdigtet', email: 'producent@example.org' } };
  const [params, link] = [{ id: '' }, { token: '' }];
  const adding = call(
    admin,
    'POST /api/production/admin-add',
    { body },
    ({ productionId }) => (params.id = productionId),
  );
  await send(run, { ...adding, kind: 'posting', mark, needs: [] });
  const keepToken = ({ url }: { url: string }): string => (link.token = new URL(url).searchParams.get('token') ?? '');
  await setUp(run, call(admin, 'POST /api/production/:id/takeover-link', { params }, keepToken));
  return call(made.owner, 'POST /api/production/:id/takeover', { params, body: link }, () => (made.id = params.id));
};

export const deletePosting: Drafter = async (run, _mark, perform) => {
  const { postings, applications, offers, guests } = run.world;
  const isIdle = (one: Posting): boolean =>
    !one.isDeleted && ![...applications, ...offers, ...guests].some(({ posting }) => posting === one);
  const posting = await findOrMake(run, postings, isIdle, () => perform('posting'));
  posting.isDeleted = true;
  return { ...call(posting.owner, 'DELETE /api/production/:id', { params: { id: posting.id } }), goneStatus: 404 };
};

export async function apply(run: Run, mark: string, perform: Perform, cv?: Upload): Promise<Draft> {
  const { members, postings, applications, dueMails } = run.world;
  const applicant = cv?.owner ?? run.random.pick(members);
  const isOpen = (one: Posting): boolean => !one.isDeleted && isOutsider(run.world, one, applicant);
  const posting = await findOrMake(run, postings, isOpen, () => perform('posting'));

  if (applications.every((other) => other.posting !== posting)) {
    dueMails.push({ to: posting.owner.email, subject: new RegExp(`^Ny ansøgning.*${posting.mark}`), mayRecur: true });
  }
  const made: Application = { mark, id: '', posting, applicant, cv };
  applications.push(made);
  const body = { productionId: posting.id, position: 'fotograf', message: mark, contactinfo: 'Ring', resume: cv?.id };
  return call(applicant, 'POST /api/production/apply', { body }, ({ applicationId }) => (made.id = applicationId));
}

async function answerOne(run: Run, perform: Perform, answer: Application['answer']): Promise<Application> {
  const waits = (application: Application): boolean => !application.answer;
  return Object.assign(await findOrMake(run, run.world.applications, waits, () => perform('application')), { answer });
}

export const decide: Drafter = async (run, _mark, perform) => {
  const status = run.random.pick(['hired', 'declined'] as const);
  const { id, posting, applicant } = await answerOne(run, perform, status);
  const subject = new RegExp(`^${status === 'hired' ? 'Du er hyret' : 'Svar på din ansøgning'}.*${posting.mark}`);
  run.world.dueMails.push({ to: applicant.email, subject });
  const manager = posting.invitation?.hasJoined ? posting.invitation.colleague : posting.owner;
  return call(manager, 'PUT /api/applications/:id/status', { params: { id }, body: { status } });
};

export const startConversation: Drafter = async (run, mark, perform) => {
  const application = await answerOne(run, perform, 'conversation');
  const made: Conversation = { mark, id: '', application };
  run.world.conversations.push(made);
  const body = { applicationId: application.id, initialMessage: mark };
  return call(application.posting.owner, 'POST /api/conversations/create', { body }, (reply) => {
    made.id = reply.conversationId;
  });
};

export const writeMessage: Drafter = async (run, mark, perform) => {
  // Only the latest few conversations are used, so that several messages meet in one.
  const { conversations } = run.world;
  const isRecent = (one: Conversation): boolean => conversations.slice(-3).includes(one);
  const { id, application } = await findOrMake(run, conversations, isRecent, () => perform('conversation'));
  const sender = run.random.pick([application.applicant, application.posting.owner]);
  return call(sender, 'POST /api/conversations/:id/messages', { params: { id }, body: { content: mark } });
};
