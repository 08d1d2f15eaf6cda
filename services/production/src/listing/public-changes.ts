import type { Answer } from '@filmhold/contracts/questions';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Answerer } from '@filmhold/service-kit/service';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';

/** One document, so that its version counts changes in the order that they commit. */
export type PublicChanges = Answer<'production/public-changes'> & { _id: typeof ONLY };

const ONLY = 'changes';
const REMEMBERED = 200;

/** Tells the gateways that what visitors see of these productions has changed. */
export async function notePublicChange(
  { publicChanges }: Deps,
  session: ClientSession,
  productionIds: string[],
): Promise<void> {
  await publicChanges.updateOne(
    { _id: ONLY },
    {
      $setOnInsert: { epoch: newId() },
      $inc: { version: productionIds.length },
      $push: { recent: { $each: productionIds, $slice: -REMEMBERED } },
    },
    { session, upsert: true },
  );
}

export const answerPublicChanges: Answerer<Deps, 'production/public-changes'> = async ({ publicChanges }) => {
  const { epoch = '', version = 0, recent = [] } = (await publicChanges.findOne({ _id: ONLY })) ?? {};
  return { epoch, version, recent };
};
