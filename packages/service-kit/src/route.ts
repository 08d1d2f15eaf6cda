import type { Body, CallName, CallOf, Params, Query, Reply } from '@filmhold/contracts/calls';
import type { Identity } from '@filmhold/contracts/common/identity';
import type { Request, Response } from 'express';
import type { Commit } from './http/idempotency.ts';
import type { Limit, Use } from './http/limits.ts';

/** The reply without its `success`. A call that answers with a file writes to `response`, and has no result. */
export type Result<Name extends CallName> =
  CallOf<Name> extends { reply: object } ? Omit<Reply<Name>, 'success'> : void;

/** A request that has passed its call's access rule and schemas. */
export interface Incoming<Name extends CallName> {
  user: CallOf<Name>['access'] extends 'anyone' ? Identity | undefined : Identity;
  params: Params<Name>;
  query: Query<Name>;
  body: Body<Name>;
  clientAddress: string;
  /** Counts the request against a rate limit. It is uncounted if the request ends in a 429 or a 503, or is a repeat. */
  limit: (limit: Limit, key: string, points?: number) => Promise<Pick<Use, 'giveBack'>>;
  /**
   * The request's transaction. A repeat with the same `Idempotency-Key` gets its result again, and it never commits
   * after the caller's erasure.
   */
  commit: Commit<Result<Name>>;
  request: Request;
  response: Response;
}

export type Route<Deps, Name extends CallName> = (deps: Deps, incoming: Incoming<Name>) => Promise<Result<Name>>;

export type Routes<Deps, Names extends CallName> = { [Name in Names]: Route<Deps, Name> };
