import type { Run } from '../run/run.ts';
import { newMark } from '../run/world.ts';
import { acceptOffer, makeOffer, postNotice, proposeTerms } from './booking-writes.ts';
import { acceptInvitation, inviteColleague } from './colleague-writes.ts';
import { deleteAccount } from './delete-account.ts';
import type { Drafter } from './drafts.ts';
import { addGuest, markAbsence } from './guest-writes.ts';
import { apply, decide, deletePosting, post, startConversation, takeOver, writeMessage } from './hiring-writes.ts';
import { type Action, send } from './send.ts';
import { attach, uploadCv, uploadPicture } from './upload-writes.ts';
import { contact, signUp } from './visitor-writes.ts';

interface WriteKind {
  /** The first part is the service that takes the write, and the rest are what it needs, apart from MongoDB. */
  needs: string[];
  /** These parts work on the write after the reply. */
  later?: string[];
  draft: Drafter;
}

const BY_MAIL = ['rabbitmq', 'mail', 'mailpit'];

const writeKinds = {
  'sign-up': { needs: ['auth'], later: BY_MAIL, draft: (run, mark) => signUp(run, mark) },
  'contact message': { needs: ['mail'], later: ['mailpit'], draft: contact },
  picture: { needs: ['upload', 'minio', 'auth'], draft: uploadPicture },
  CV: { needs: ['upload', 'minio', 'auth'], draft: uploadCv },
  posting: { needs: ['production', 'auth'], later: BY_MAIL, draft: (run, mark) => post(run, mark) },
  'posting with a picture': {
    needs: ['production', 'upload', 'auth'],
    draft: async (run, mark, first) => post(run, mark, { picture: await attach(run, 'picture', first) }),
  },
  deletion: { needs: ['production', 'auth'], draft: deletePosting },
  application: { needs: ['production', 'auth'], later: BY_MAIL, draft: (run, mark, first) => apply(run, mark, first) },
  'application with a CV': {
    needs: ['production', 'upload', 'auth'],
    draft: async (run, mark, first) => apply(run, mark, first, await attach(run, 'CV', first)),
  },
  decision: { needs: ['production', 'auth'], later: BY_MAIL, draft: decide },
  offer: { needs: ['production', 'auth'], draft: makeOffer },
  'accepted offer': { needs: ['production', 'auth'], later: BY_MAIL, draft: acceptOffer },
  'change of terms': { needs: ['production', 'auth'], later: BY_MAIL, draft: proposeTerms },
  notice: { needs: ['production', 'auth'], later: BY_MAIL, draft: postNotice },
  guest: { needs: ['production', 'auth'], later: BY_MAIL, draft: addGuest },
  absence: { needs: ['production', 'auth'], later: BY_MAIL, draft: markAbsence },
  takeover: { needs: ['production', 'auth'], draft: takeOver },
  invitation: { needs: ['production', 'auth'], later: BY_MAIL, draft: inviteColleague },
  'accepted invitation': { needs: ['production', 'auth'], later: ['rabbitmq', 'messaging'], draft: acceptInvitation },
  'account deletion': { needs: ['auth'], later: ['rabbitmq', 'production', 'messaging', 'mail'], draft: deleteAccount },
  conversation: { needs: ['messaging', 'production', 'auth'], later: ['rabbitmq'], draft: startConversation },
  message: { needs: ['messaging', 'auth'], draft: writeMessage },
} satisfies Record<string, WriteKind>;

export type Kind = keyof typeof writeKinds;
export const kinds = Object.keys(writeKinds) as Kind[];

/** The writes that a part has a hand in. Every write passes the gateway and MongoDB, and none passes a front end. */
export function kindsThrough(part: string): Kind[] {
  const through = kinds.filter((kind) => {
    const { needs, later = [] }: WriteKind = writeKinds[kind];
    return needs[0] === part || (part !== 'auth' && needs.includes(part)) || later.includes(part);
  });
  return through.length > 0 ? through : kinds;
}

/** The writes are drafted one after the other, so that a seed always gives the same ones. */
export async function draftWrites(run: Run, wanted: Kind[]): Promise<Action[]> {
  const actions: Action[] = [];
  for (const kind of wanted) {
    const { needs, draft }: WriteKind = writeKinds[kind];
    const mark = newMark(run.world);
    const request = await draft(run, mark, (first) => perform(run, [first]));
    actions.push({ ...request, kind, mark, needs: [...needs, 'mongodb'] });
  }
  return actions;
}

export async function perform(run: Run, wanted: Kind[]): Promise<void> {
  await Promise.all((await draftWrites(run, wanted)).map((action) => send(run, action)));
}
