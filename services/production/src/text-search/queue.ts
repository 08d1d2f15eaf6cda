import { createCallQueue } from '@filmhold/service-kit/http/call-queue';
import { perReplica } from '../shared/per-replica.ts';

/** A search for common words keeps a core of the database busy, so a replica runs one search at a time. */
export const searchQueueOf = perReplica(() => createCallQueue(1));
