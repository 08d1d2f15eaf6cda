import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { Client } from '../../../../e2e/support/client.ts';
import { signedUpUser, unique, type User } from '../../../../e2e/support/people.ts';
import { apply, publish, samplePath, uploadImage, uploadResume } from '../../../../e2e/support/scenes.ts';
import { stack } from '../../../../e2e/support/stack.ts';

export const cookieOf = (as?: Client) => [...(as?.cookies ?? [])].map((pair) => pair.join('=')).join('; ');

/** Throws unless the answer is a 200. */
export async function download(path: string, as?: Client) {
  const response = await fetch(new URL(path, stack().url), { headers: { cookie: cookieOf(as) } });
  const body = Buffer.from(await response.arrayBuffer());
  if (response.status !== 200) throw new Error(`${path} answered ${response.status}`);
  return body;
}

/** The main job through the API, which leaves something in each database and in the file store. */
export async function hire(join: () => Promise<User> = signedUpUser) {
  const [producer, worker] = await Promise.all([join(), join()]);
  const [img, resume] = await Promise.all([uploadImage(producer), uploadResume(worker)]);
  const production = await publish(producer, { img });
  const applicationId = await apply(worker, production.id, { resume });
  const initialMessage = `Velkommen på holdet ${unique()}`;
  const body = { applicationId, initialMessage };
  const { conversationId } = await producer.call('POST /api/conversations/create', { body });
  return { producer, worker, production, img, picture: await download(img), resume, conversationId, initialMessage };
}
export type Hire = Awaited<ReturnType<typeof hire>>;

/** Oldest first. */
export async function messagesIn(id: string, reader: Client, before?: string): Promise<string[]> {
  const { conversation } = await reader.call('GET /api/conversations/:id', { params: { id }, query: { before } });
  const older = conversation.hasOlder ? await messagesIn(id, reader, conversation.messages[0]!._id) : [];
  return [...older, ...conversation.messages.map(({ content }) => content)];
}

export async function expectIntact(hired: Hire, producer: Client) {
  const { production, picture, conversationId, initialMessage } = hired;
  // A file's URL has the origin of the site that serves it, which a restore changes.
  const here = (url: string) => new URL(new URL(url, stack().url).pathname, stack().url).href;
  const [img, resume] = [here(hired.img), here(hired.resume)];
  const { productions } = await producer.call('GET /api/profileproductions');
  expect(productions).toMatchObject([{ id: production.id, title: production.title, img }]);
  expect(productions[0]!.positions.flatMap(({ applications }) => applications)).toMatchObject([{ resume }]);
  expect(await download(img)).toEqual(picture);
  expect(await download(resume, producer)).toEqual(readFileSync(samplePath('cv.pdf')));
  expect((await messagesIn(conversationId, producer))[0]).toBe(initialMessage);
}
