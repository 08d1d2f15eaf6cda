import { randomBytes } from 'node:crypto';
import type { Identity } from '@filmhold/contracts/common/identity';
import * as pages from '@filmhold/contracts/production/pages';
import { digest } from '@filmhold/service-kit/digest';
import { invalid, notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { after, DAY } from '@filmhold/service-kit/time';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import {
  findProduction,
  inTurn,
  logExternalChange,
  productionNotFound,
  type StoredProduction,
  summaryOf,
} from '../postings/index.ts';
import { hasLinkOut, isTakenOverBy, takeoversOf } from './takeover.ts';

const LINK_TTL_MS = 14 * DAY;

export const makeLink: Route<Deps, 'POST /api/production/:id/takeover-link'> = (deps, { user, params, commit }) =>
  inTurn(deps, commit, params.id, async (transaction, production) => {
    const { _id, producerContactInfo } = production;
    if (!producerContactInfo) throw invalid('Opslaget har allerede en ejer. Kun et eksternt opslag kan overdrages.');
    const token = randomBytes(32).toString('base64url');
    const link = { tokenDigest: digest(token), expiresAt: after(deps.now(), LINK_TTL_MS) };
    await takeoversOf(deps).replaceOne({ _id }, link, { session: transaction.session, upsert: true });
    await logExternalChange(deps, transaction, user, production, 'link-made', '');
    const url = `${deps.settings.PUBLIC_URL}${pages.takeover(_id)}?token=${token}`;
    return { url, expiresAt: link.expiresAt.toISOString() };
  });

/** Refuses a token unless it can be used, or this user has used it. */
export async function checkToken(
  deps: Deps,
  production: StoredProduction,
  { user, token }: { user: Identity | undefined; token: string },
  session?: ClientSession,
): Promise<{ isYours: boolean }> {
  const takeover = await takeoversOf(deps).findOne({ _id: production._id, tokenDigest: digest(token) }, { session });
  if (takeover && isTakenOverBy(user, takeover, production)) return { isYours: true };
  if (takeover && hasLinkOut(takeover, deps.now())) return { isYours: false };
  throw notFound('Linket er udløbet, brugt eller erstattet af et nyt.');
}

export const showLink: Route<Deps, 'GET /api/production/:id/takeover'> = async (deps, { user, params, query }) => {
  const production = await findProduction(deps, params.id);
  if (!production) throw productionNotFound();
  const { isYours } = await checkToken(deps, production, { user, token: query.token });
  return { production: summaryOf(deps, { ...production, producerContactInfo: undefined }), isYours };
};
