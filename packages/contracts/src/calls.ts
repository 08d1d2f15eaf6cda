import type * as z from 'zod';
import { accountCalls } from './calls/accounts.ts';
import { adminCalls } from './calls/admin.ts';
import { alertCalls } from './calls/alerts.ts';
import { applicationCalls } from './calls/applications.ts';
import { blockCalls } from './calls/blocks.ts';
import type { Call } from './calls/call.ts';
import { contactCalls } from './calls/contact.ts';
import { conversationCalls } from './calls/conversations.ts';
import { crewCalls } from './calls/crew.ts';
import { hiringCalls } from './calls/hiring.ts';
import { mailChoiceCalls } from './calls/mail-choices.ts';
import { offerCalls } from './calls/offers.ts';
import { pageHeadCalls } from './calls/page-heads.ts';
import { peopleCalls } from './calls/people.ts';
import { productionCalls } from './calls/productions.ts';
import { profileReportCalls } from './calls/profile-reports.ts';
import { profileCalls } from './calls/profiles.ts';
import { reportCalls } from './calls/reports.ts';
import { savedPostingCalls } from './calls/saved-postings.ts';
import { securityCalls } from './calls/security.ts';
import { termsCalls } from './calls/terms.ts';
import { uploadCalls } from './calls/uploads.ts';
import { usageCalls } from './calls/usage.ts';

/** Every public call. Browser code imports only the types below, so that reading pages load no schema. */
export const calls = {
  ...accountCalls,
  ...securityCalls,
  ...productionCalls,
  ...applicationCalls,
  ...conversationCalls,
  ...uploadCalls,
  ...hiringCalls,
  ...termsCalls,
  ...offerCalls,
  ...crewCalls,
  ...blockCalls,
  ...profileCalls,
  ...peopleCalls,
  ...profileReportCalls,
  ...alertCalls,
  ...savedPostingCalls,
  ...mailChoiceCalls,
  ...reportCalls,
  ...adminCalls,
  ...usageCalls,
  ...contactCalls,
  ...pageHeadCalls,
};

export type CallName = keyof typeof calls;
export type CallOf<Name extends CallName> = (typeof calls)[Name];

type SchemaOf<Name extends CallName, Part extends keyof Call> =
  CallOf<Name> extends Record<Part, infer Schema extends z.ZodType> ? Schema : z.ZodUndefined;

type ParamNames<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Param}/${infer Tail}`
    ? Param | ParamNames<Tail>
    : Rest
  : never;

export type Params<Name extends CallName> = Record<ParamNames<Name>, string>;
export type BodyInput<Name extends CallName> = z.input<SchemaOf<Name, 'body'>>;
export type Body<Name extends CallName> = z.output<SchemaOf<Name, 'body'>>;
export type QueryInput<Name extends CallName> = z.input<SchemaOf<Name, 'query'>>;
export type Query<Name extends CallName> = z.output<SchemaOf<Name, 'query'>>;
export type Reply<Name extends CallName> = z.output<SchemaOf<Name, 'reply'>>;
