import * as z from 'zod';

/** One public call. Its key is its method and path, such as `GET /api/production/:id`. */
export interface Call {
  summary: string;
  access: 'anyone' | 'user' | 'admin';
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The name of the multipart field, for a call that takes a file. */
  upload?: string;
  /**
   * A write's result is stored for a day, so that a repeat with the same `Idempotency-Key` gets it again. Set this when
   * the reply holds personal data that must not be kept. The handler must then be safe to run twice.
   */
  storesNoResult?: true;
  /** The reply holds a secret, so the copy that is kept for a repeat is encrypted. */
  secret?: true;
  /**
   * These callers get the same reply to a GET as a visitor does. The gateway caches that reply until the service's
   * `public-changes` names its tag, which is the path's `:id` or the reply's `CHANGE_TAG_HEADER`. Any change evicts a
   * reply that has no tag.
   */
  shared?: 'everyone' | 'visitors';
  /**
   * A call that replies with a file or a stream has no schema. A reply is compressed from 8 kB, so one that can grow
   * must hold no token: its compressed size could give the token away.
   */
  reply?: z.ZodType;
}

export type Calls = Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, Call>;

export function success<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape & { success: z.ZodLiteral<true> }> {
  return z.object({ ...shape, success: z.literal(true) });
}

export const confirmation = success({ message: z.string() });

/** A query parameter that is on when it reads `true`. */
export const flag = z
  .stringbool({ falsy: ['false', '0', ''], error: 'Værdien skal være true eller false.' })
  .default(false);
