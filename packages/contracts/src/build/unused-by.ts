import { questionRoute } from '../call-address.ts';
import { calls } from '../calls.ts';
import type { Call } from '../calls/call.ts';
import { events } from '../events.ts';
import type { EventDefinition } from '../events/event.ts';
import { type Question, questions } from '../questions.ts';

/** The calls, events and questions in which a slice has no part. */
export function unusedBy(slice: string): string[] {
  const others = <Entry>(
    catalogue: Record<string, Entry>,
    parties: (entry: Entry, name: string) => string[],
  ): string[] =>
    Object.entries(catalogue).flatMap(([name, entry]) => (parties(entry, name).includes(slice) ? [] : name));
  return [
    ...others<Call>(calls, ({ service }) => [service]),
    ...others<EventDefinition>(events, ({ publisher, consumers }) => [publisher, ...consumers]),
    ...others<Question>(questions, ({ askedBy }, name) => [questionRoute(name).service, ...askedBy]),
  ];
}
