import { cvOf } from './cv.ts';
import type { DemoApplication } from './data/applications.ts';
import { people } from './data/people.ts';
import type { Visitor } from './visitor.ts';

interface Parties {
  applicant: Visitor;
  producer: Visitor;
}

/** Each person reads the conversation before answering, so only the last message stays unread. */
async function converse({ applicant, producer }: Parties, applicationId: string, messages: string[]): Promise<void> {
  const [initialMessage, ...replies] = messages;
  if (!initialMessage) return;
  const started = await producer.call('POST /api/conversations/create', { body: { applicationId, initialMessage } });
  const params = { id: started.conversationId };
  for (const [turn, content] of replies.entries()) {
    const writer = turn % 2 === 0 ? applicant : producer;
    await writer.call('GET /api/conversations/:id', { params });
    await writer.call('POST /api/conversations/:id/messages', { params, body: { content } });
  }
}

async function decide(
  { applicant, producer }: Parties,
  id: string,
  { status, answer, note }: DemoApplication,
): Promise<void> {
  const params = { id };
  if (note) await producer.call('PUT /api/applications/:id/note', { params, body: { note } });
  if (!status) return;
  const body = { status: status === 'withdrawn' ? 'hired' : status, message: answer };
  await producer.call('PUT /api/applications/:id/status', { params, body });
  if (status === 'withdrawn') await applicant.call('DELETE /api/applications/:id', { params });
}

/** Resolves to the producer's answer, to be given when everyone has applied: a hire may fill the position. */
export async function sendApplication(
  parties: Parties,
  productionId: string,
  application: DemoApplication,
): Promise<() => Promise<void>> {
  const { by, role, has, message, conversation = [] } = application;
  const resume =
    application.resume === 'file'
      ? await parties.applicant.upload('POST /api/uploadresume', cvOf(people[by]))
      : application.resume && `https://example.org/showreel/${by}`;
  const body = { productionId, position: role, has, message, resume, contactinfo: people[by].email };
  const { applicationId } = await parties.applicant.call('POST /api/production/apply', { body });
  await converse(parties, applicationId, conversation);
  return () => decide(parties, applicationId, application);
}
