import express, { type Request, type Response } from 'express';
import type * as z from 'zod';
import { Refusal, tooLarge } from '../refusal.ts';
import { SECOND } from '../time.ts';

const NOT_VALID = 'Det indtastede er ikke gyldigt.';
const MAX_FIELDS_NAMED = 50;
/** The largest body takes about ten seconds at 400 kbit/s. */
const WHOLE_BODY_MS = 30 * SECOND;
export const MAX_JSON_BYTES = 512 * 1024;

const parseJson = express.json({ limit: MAX_JSON_BYTES, inflate: false });

/** A request without a JSON body reads as one with no fields. */
export async function readJson(request: Request, response: Response): Promise<unknown> {
  // The parser reads all of a body before it refuses it. That is needed only where the connection closes with the reply.
  if (Number(request.headers['content-length']) > MAX_JSON_BYTES && response.shouldKeepAlive) throw tooLarge();
  const deadline = setTimeout(() => request.destroy(), WHOLE_BODY_MS);
  const error = await new Promise((resolve) => parseJson(request, response, resolve));
  clearTimeout(deadline);
  if (error) throw error;
  return request.body ?? {};
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input, { error: () => NOT_VALID });
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.slice(0, MAX_FIELDS_NAMED);
  const fields: Record<string, string> = {};
  for (const { path, message } of issues) if (path.length > 0) fields[path.join('.')] ??= message;
  throw new Refusal(400, 'invalid', issues[0]?.message ?? NOT_VALID, { fields });
}
