import { createCallQueue } from '@filmhold/service-kit/http/call-queue';
import { perReplica } from '../shared/per-replica.ts';

/** Share cards and sitemaps keep this process busy, so it makes one at a time. */
export const renderingQueueOf = perReplica(() => createCallQueue(1));
