import type { Run } from '../run/run.ts';
import { type Application, isOutsider, type Member, type Offer, type Posting } from '../run/world.ts';
import { type Drafter, findOrMake, type Perform } from './drafts.ts';
import { call } from './send.ts';

/** The run stays below the daily limit of notices for one production. */
const MAX_NOTICES = 15;

/** The offer is made as a link, since one person may get only three offers a day. */
export const makeOffer: Drafter = async (run, mark, perform) => {
  const { members, postings, offers } = run.world;
  // An offer that no member can take would leave `acceptOffer` asking for more for ever.
  const hasTaker = (one: Posting): boolean =>
    !one.isDeleted && members.some((member) => isOutsider(run.world, one, member));
  const posting = await findOrMake(run, postings, hasTaker, () => perform('posting'));
  const made: Offer = { mark, id: '', posting };
  offers.push(made);
  const input = { params: { id: posting.id }, body: { role: 'fotograf', name: 'Opdigtet', message: mark } };
  return call(posting.owner, 'POST /api/production/:id/offers', input, ({ offerId, url }) => {
    Object.assign(made, { id: offerId, token: new URL(url).searchParams.get('token') });
  });
};

export const acceptOffer: Drafter = async (run, mark, perform) => {
  const { members, applications, offers, dueMails } = run.world;
  const mayTake = (posting: Posting) => (member: Member) => isOutsider(run.world, posting, member);
  const waits = ({ isAnswered, posting }: Offer): boolean => !isAnswered && members.some(mayTake(posting));
  const offer = Object.assign(await findOrMake(run, offers, waits, () => perform('offer')), { isAnswered: true });
  const { posting } = offer;
  const applicant = run.random.pick(members.filter(mayTake(posting)));
  const made: Application = { mark, id: '', posting, applicant, answer: 'hired', wasOffered: true };
  applications.push(made);
  dueMails.push({ to: applicant.email, subject: new RegExp(`^Du er hyret.*${posting.mark}`) });
  dueMails.push({ to: posting.owner.email, subject: new RegExp(`^Ja tak.*${posting.mark}`), mayRecur: true });
  const input = { params: { id: offer.id }, body: { answer: 'accept', token: offer.token, message: mark } } as const;
  return call(applicant, 'POST /api/offers/:id/answer', input, ({ applicationId = '' }) => (made.id = applicationId));
};

function findHire(run: Run, perform: Perform, fits: (hire: Application) => boolean): Promise<Application> {
  const isFit = (each: Application): boolean => each.wasOffered === true && fits(each);
  return findOrMake(run, run.world.applications, isFit, () => perform('accepted offer'));
}

export const proposeTerms: Drafter = async (run, mark, perform) => {
  const hire = await findHire(run, perform, ({ hasProposal }) => !hasProposal);
  hire.hasProposal = true;
  run.world.dueMails.push({ to: hire.applicant.email, subject: new RegExp(`^Nye vilkår.*${hire.posting.mark}`) });
  const input = { params: { id: hire.id }, body: { days: ['2900-04-01'], message: mark } };
  return call(hire.posting.owner, 'PUT /api/applications/:id/terms', input);
};

export const postNotice: Drafter = async (run, mark, perform) => {
  const { posting, applicant } = await findHire(run, perform, (hire) => (hire.posting.notices ?? 0) < MAX_NOTICES);
  posting.notices = (posting.notices ?? 0) + 1;
  const subject = new RegExp(`^Besked til holdet.*${posting.mark}`);
  run.world.dueMails.push({ to: applicant.email, subject, mayRecur: true });
  return call(posting.owner, 'POST /api/production/:id/notices', { params: { id: posting.id }, body: { text: mark } });
};
