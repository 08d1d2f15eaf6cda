import type { Envelope } from '@filmhold/contracts/common/event';
import type { LiveChange, LiveKind, LiveUpdate } from '@filmhold/contracts/common/live';
import type { EventData, EventType } from '@filmhold/contracts/events';
import type { Log } from '../process/log.ts';

/** Who hears of an event, and the ids that their pages get. The pages then refetch with their own rights. */
export type Audience = { userIds: string[] } & Omit<LiveChange, 'changed'>;

/** For each kind of live update, the service's own events that cause it. */
export type LiveAudiences = { [Kind in LiveKind]?: { [Type in EventType]?: (data: EventData<Type>) => Audience } };

export function liveUpdatesOf(updates: LiveAudiences, { type, data }: Envelope, log: Log): LiveUpdate[] {
  try {
    return Object.entries(updates).flatMap(([changed, causes]) => {
      const audienceOf = causes[type as EventType] as ((data: unknown) => Audience) | undefined;
      if (!audienceOf) return [];
      const { userIds, ...ids } = audienceOf(data);
      return { userIds, change: { changed, ...ids } };
    });
  } catch (error) {
    // The event itself must still leave, or it would block the outbox.
    log.error({ err: error, type }, 'could not work out who hears of an event');
    return [];
  }
}
