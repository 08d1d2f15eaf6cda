import sharp from 'sharp';
import { Client } from '../support/client.ts';
import { admin, newUser, type User } from '../support/people.ts';
import { apply, publish, publishExternal, uploadResume } from '../support/scenes.ts';
import { formWith } from './send.ts';

export const everyone = ['visitor', 'stranger', 'applicant', 'colleague', 'owner', 'admin'] as const;
export type Who = (typeof everyone)[number];
export type Cast = Record<Exclude<Who, 'visitor'>, User> & { visitor?: undefined };

/** Texts in the scene that some must never see, and who may. */
export const confidences = {
  application: { text: 'Fortrolig ansøgning', seenBy: ['applicant', 'colleague', 'owner'] },
  contact: { text: 'Fortroligt nummer', seenBy: ['applicant', 'colleague', 'owner'] },
  message: { text: 'Fortrolig besked', seenBy: ['applicant', 'colleague', 'owner'] },
  note: { text: 'Fortrolig note', seenBy: ['colleague', 'owner'] },
  offer: { text: 'Fortroligt tilbud', seenBy: ['applicant', 'colleague', 'owner'] },
  notice: { text: 'Fortrolig mødetid', seenBy: ['applicant', 'colleague', 'owner'] },
  crewPhone: { text: 'Fortrolig vagttelefon', seenBy: ['applicant', 'colleague', 'owner'] },
  member: { text: 'Fortrolig telefon', seenBy: ['colleague', 'owner'] },
  profile: { text: 'Fortrolig profilkontakt', seenBy: ['applicant'] },
  report: { text: 'Fortrolig anmeldelse', seenBy: ['admin'] },
  producer: { text: 'Fortrolig producent', seenBy: ['stranger', 'applicant', 'colleague', 'owner', 'admin'] },
} satisfies Record<string, { text: string; seenBy: Who[] }>;

export const picture = new Uint8Array(
  await sharp({ create: { width: 32, height: 18, channels: 3, background: 'teal' } })
    .png()
    .toBuffer(),
);

export const reporter = { reason: confidences.report.text, name: 'Test Anmelder', email: 'anmelder@example.org' };
export const producerContactInfo = { name: confidences.producer.text, email: 'hold@example.org' };
export const application = {
  position: 'fotograf',
  message: confidences.application.text,
  contactinfo: confidences.contact.text,
};

export async function newCast(newPerson = newUser): Promise<Cast> {
  const [stranger, applicant, colleague, owner, theAdmin] = await Promise.all([
    newPerson(),
    newPerson(),
    newPerson(),
    newPerson(),
    admin(),
  ]);
  return { stranger, applicant, colleague, owner, admin: theAdmin };
}

const idIn = (url: string) => url.slice(-24);

/** A user may send one person only three offers a day, so the scene's offer is a link that the applicant has taken. */
async function addBookings({ owner, applicant }: Cast, id: string, applicationId: string) {
  const params = { id };
  const { offerId, url } = await owner.call('POST /api/production/:id/offers', {
    params,
    body: { role: 'klipper', message: confidences.offer.text },
  });
  const talk = { answer: 'talk', token: new URL(url).searchParams.get('token') } as const;
  await applicant.call('POST /api/offers/:id/answer', { params: { id: offerId }, body: talk });
  const { noticeId } = await owner.call('POST /api/production/:id/notices', {
    params,
    body: { text: confidences.notice.text },
  });
  const { memberId } = await owner.call('POST /api/production/:id/crew', {
    params,
    body: { role: 'grip', name: 'Test Medlem', contactinfo: confidences.member.text },
  });
  await owner.call('PUT /api/applications/:id/terms', {
    params: { id: applicationId },
    body: { days: ['2099-05-02'] },
  });
  return { offerId, noticeId, memberId };
}

async function addProfile({ applicant }: Cast) {
  await applicant.call('PUT /api/crew-profile', {
    body: { visibility: 'public', roles: ['fotograf'], contactinfo: confidences.profile.text },
  });
  const params = { id: applicant.id };
  return (await new Client().call('POST /api/people/:id/reports', { params, body: reporter })).reportId;
}

/** A production with a colleague, a hire with a CV, a profile and a conversation, an offer, a notice, an alert and reports. */
export async function setScene(cast: Cast) {
  const { owner, colleague, applicant } = cast;
  const { secure_url: img } = await owner.call('POST /api/uploadadimage', {
    body: formWith('my_file', picture, 'a.png'),
  });
  const positions = [{ role: 'fotograf', count: 2 }, { role: 'klipper' }, { role: 'grip', count: 99 }];
  const { id } = await publish(owner, {
    img,
    positions,
    shootStart: '2099-05-01',
    crewPhone: confidences.crewPhone.text,
  });
  await owner.call('POST /api/production/:id/managers', { params: { id }, body: { email: colleague.email } });
  await colleague.call('POST /api/production/:id/managers/accept', { params: { id } });

  const resume = await uploadResume(applicant);
  const applicationId = await apply(applicant, id, { ...application, resume });
  const params = { id: applicationId };
  const { conversationId } = await owner.call('POST /api/conversations/create', {
    body: { applicationId, initialMessage: confidences.message.text },
  });
  await owner.call('PUT /api/applications/:id/note', { params, body: { note: confidences.note.text } });
  await owner.call('PUT /api/applications/:id/status', { params, body: { status: 'hired' } });

  const { alertId } = await applicant.call('POST /api/alerts', { body: { q: `intet${id}`, frequency: 'daily' } });
  const { reportId } = await new Client().call('POST /api/reports', { body: { ...reporter, productionId: id } });
  const files = { img, imageId: idIn(img), resume, resumeId: idIn(resume) };
  return {
    cast,
    id,
    ...files,
    applicationId,
    conversationId,
    alertId,
    reportId,
    profileReportId: await addProfile(cast),
    ...(await addBookings(cast, id, applicationId)),
  };
}

export type Scene = Awaited<ReturnType<typeof setScene>>;

export const externalPosting = ({ admin: poster }: Cast) => publishExternal(poster, { producerContactInfo });

/** Other tests read the same lists, so nothing odd is left in them. */
export async function clearAway(people: User[]) {
  for (const person of people) {
    const { productions } = await person.call('GET /api/profileproductions');
    const own = productions.filter(({ productionOwnerId }) => productionOwnerId === person.id);
    for (const { id } of own) await person.call('DELETE /api/production/:id', { params: { id } });
    await person.call('DELETE /api/crew-profile');
    const { alerts } = await person.call('GET /api/alerts');
    for (const { _id: id } of alerts) await person.call('DELETE /api/alerts/:id', { params: { id } });
  }
}
