import { randomBytes } from 'node:crypto';

/** A secret for a link. It is short, because the link is sent by text message. */
export const newSecret = (): string => randomBytes(16).toString('base64url');
