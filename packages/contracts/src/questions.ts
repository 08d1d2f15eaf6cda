import * as z from 'zod';
import { id, person } from './fields.ts';
import { user } from './identity.ts';
import type { ServiceName } from './services.ts';

interface Question {
  summary: string;
  ask: z.ZodType;
  answer: z.ZodType;
}

const personalData = {
  summary: 'What do you hold about this user?',
  ask: z.object({ userId: id, email: z.string() }),
  answer: z.object({
    data: z.record(z.string(), z.unknown()),
    files: z.array(z.object({ fileId: id, name: z.string() })).optional(),
  }),
};
const publicVersion = z.object({ epoch: z.string(), version: z.int() });
const count = { ask: z.object({ userId: id }), answer: z.object({ count: z.int() }) };

/**
 * What one process may ask another, when the answer must be current. `auth/session` is served by auth as
 * `POST /internal/session`, needs auth's credential, and is never routed by the gateway.
 */
export const questions = {
  'auth/session': {
    summary: 'Whose session is this?',
    ask: z.object({ token: z.string() }),
    answer: z.object({ session: z.object({ jwt: z.string(), user }).nullable() }),
  },
  'production/unseen-applications': { summary: 'How many applications has this owner not seen?', ...count },
  'messaging/unread-messages': { summary: 'How many messages has this user not read?', ...count },
  'upload/attach-file': {
    summary: 'Whose is this newly attached file? Asking also holds off its removal as unused',
    ask: z.object({ fileId: id }),
    answer: z.object({
      file: z
        .object({ ownerId: id, kind: z.enum(['image', 'resume']), name: z.string(), previewable: z.boolean() })
        .nullable(),
    }),
  },
  'production/resume-access': {
    summary: 'Was this CV sent to a production that this user manages?',
    ask: z.object({ fileId: id, userId: id }),
    answer: z.object({ allowed: z.boolean() }),
  },
  'production/files-in-use': {
    summary: 'Which of these files does a production or an application refer to?',
    ask: z.object({ fileIds: z.array(id).max(500) }),
    answer: z.object({ inUse: z.array(id) }),
  },
  'production/applicant': {
    summary: 'Who applied? Null unless this user may write to them',
    ask: z.object({ applicationId: id, userId: id }),
    answer: z.object({
      application: z
        .object({
          applicant: person,
          productionId: id,
          productionTitle: z.string(),
          role: z.string(),
          managers: z.array(person).optional(),
          revision: z.int().optional().describe("The production's, as in its events"),
        })
        .nullable(),
    }),
  },
  'production/public-changes': {
    summary: "What has changed for visitors since then, as productions' ids and lists' tags? Null if anything may have",
    ask: z.object({ since: publicVersion.optional() }),
    answer: z.object({ now: publicVersion, tags: z.array(z.string()).nullable() }),
  },
  'production/personal-data': personalData,
  'messaging/personal-data': personalData,
  'upload/personal-data': personalData,
  'mail/personal-data': personalData,
  'upload/own-file': {
    summary: "The bytes of one of this user's files, for the export",
    ask: z.object({ userId: id, fileId: id }),
    answer: z.object({ base64: z.string().nullable() }),
  },
} as const satisfies Record<`${ServiceName}/${string}`, Question>;

export type QuestionName = keyof typeof questions;
export type Ask<Name extends QuestionName> = z.infer<(typeof questions)[Name]['ask']>;
export type Answer<Name extends QuestionName> = z.infer<(typeof questions)[Name]['answer']>;

export function questionRoute(name: QuestionName): { service: ServiceName; path: string } {
  const [service, question] = name.split('/') as [ServiceName, string];
  return { service, path: `/internal/${question}` };
}
