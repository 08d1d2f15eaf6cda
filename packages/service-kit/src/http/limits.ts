import type { Db } from 'mongodb';
import { RateLimiterMongo, RateLimiterRes } from 'rate-limiter-flexible';
import { digest } from '../digest.ts';
import { Refusal } from '../refusal.ts';
import { HOUR, MINUTE, SECOND } from '../time.ts';

export interface Limit {
  name: string;
  max: number;
  windowMs: number;
  /** What was done too often. The refusal adds when to try again. */
  message: string;
}

/** Counted in MongoDB, so that a limit holds across replicas. */
export interface Limits {
  /** Uses one up, or refuses with a 429 and uses none. */
  take: (limit: Limit, key: string) => Promise<void>;
  giveBack: (limit: Limit, key: string) => Promise<void>;
  clear: (limit: Limit, key: string) => Promise<void>;
}

function tooOften(limit: Limit, waitMs: number): Refusal {
  const minutes = Math.ceil(waitMs / MINUTE);
  const wait = minutes <= 1 ? 'et minut' : minutes <= 90 ? `${minutes} minutter` : `${Math.ceil(waitMs / HOUR)} timer`;
  return new Refusal(429, 'too_often', `${limit.message} Prøv igen om ${wait}.`, {
    retryAfterSeconds: Math.max(1, Math.ceil(waitMs / SECOND)),
  });
}

export function createLimits(db: Db): Limits {
  const limiters = new Map<Limit, RateLimiterMongo>();

  function limiterFor(limit: Limit): RateLimiterMongo {
    const limiter =
      limiters.get(limit) ??
      new RateLimiterMongo({
        storeClient: db.client,
        dbName: db.databaseName,
        tableName: 'limits',
        disableIndexesCreation: true,
        keyPrefix: limit.name,
        points: limit.max,
        duration: limit.windowMs / SECOND,
      });
    limiters.set(limit, limiter);
    return limiter;
  }

  async function giveBack(limit: Limit, key: string): Promise<void> {
    await limiterFor(limit).reward(digest(key));
  }

  return {
    giveBack,
    async take(limit, key) {
      try {
        await limiterFor(limit).consume(digest(key));
      } catch (error) {
        if (!(error instanceof RateLimiterRes)) throw error;
        await giveBack(limit, key);
        throw tooOften(limit, error.msBeforeNext);
      }
    },
    async clear(limit, key) {
      await limiterFor(limit).delete(digest(key));
    },
  };
}
