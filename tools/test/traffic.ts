import sharp from 'sharp';
import { cvOf } from '../src/stack/demo/cv.ts';
import { people } from '../src/stack/demo/data/people.ts';
import type { Visitor } from '../src/stack/demo/visitor.ts';

export interface Parties {
  producer: Visitor;
  applicant: Visitor;
}

const MAX_ROUNDS = 30;
export const CV = cvOf(Object.values(people)[0]!);

/** Touches every service: a production with a picture, an application with a CV, and a conversation. */
export async function hire({ producer, applicant }: Parties) {
  const still = await sharp({ create: { width: 320, height: 180, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  const img = await producer.upload('POST /api/uploadadimage', new File([new Uint8Array(still)], 'still.jpg'));
  const positions = [{ role: 'fotograf', description: 'Tre dage ved havet.' }];
  const { productionId } = await producer.call('POST /api/production/add', {
    body: { title: 'Blå time', description: 'En opdigtet kortfilm.', location: 'Hovedstaden', positions, img },
  });
  const resume = await applicant.upload('POST /api/uploadresume', CV);
  const { applicationId } = await applicant.call('POST /api/production/apply', {
    body: {
      productionId,
      position: 'fotograf',
      message: 'Jeg er ledig hele ugen.',
      resume,
      contactinfo: '12 34 56 78',
    },
  });
  const { conversationId } = await producer.call('POST /api/conversations/create', {
    body: { applicationId, initialMessage: 'Kan du på mandag?' },
  });
  return { productionId, conversationId, img, resume };
}

/** Hires, and deletes the production of the round before, until the work is done. */
export async function underTraffic<Result>(parties: Parties, begin: () => Promise<Result>) {
  let last = await hire(parties);
  let done = false;
  const work = begin().finally(() => (done = true));
  for (let round = 1; round < MAX_ROUNDS && !done; round++) {
    const params = { id: last.productionId };
    last = await hire(parties);
    await parties.producer.call('DELETE /api/production/:id', { params });
  }
  return work;
}
