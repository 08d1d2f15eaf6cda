import type { Failure } from '@filmhold/contracts/common/failure';

interface Details extends Pick<Failure, 'fields' | 'expired'> {
  retryAfterSeconds?: number;
  cause?: unknown;
}

/** A reply other than success. `message` is Danish, and is shown as it stands. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;
  readonly details: Details;

  constructor(status: number, code: string, message: string, details: Details = {}) {
    super(message, { cause: details.cause });
    this.status = status;
    this.code = code;
    this.details = details;
  }
}

export function invalid(message: string, field?: string): Refusal {
  return new Refusal(400, 'invalid', message, field ? { fields: { [field]: message } } : {});
}

export function notLoggedIn(): Refusal {
  return new Refusal(401, 'not_logged_in', 'Du skal være logget ind.');
}

export function forbidden(message: string, code = 'forbidden'): Refusal {
  return new Refusal(403, code, message);
}

export function addressUnproven(): Refusal {
  const message =
    'Vi skal lige være sikre på, at emailen er din. Åbn et nyt link fra os i den browser, hvor du er logget ind.';
  return forbidden(message, 'address_unproven');
}

export function notFound(message = 'Siden blev ikke fundet.'): Refusal {
  return new Refusal(404, 'not_found', message);
}

export function conflict(code: string, message: string, field?: string): Refusal {
  return new Refusal(409, code, message, field ? { fields: { [field]: message } } : {});
}

export function tooLarge(): Refusal {
  return new Refusal(413, 'too_large', 'Det, du sendte, er for stort.');
}

export function unavailable(cause?: unknown): Refusal {
  const message = 'Denne del af Filmhold svarer ikke lige nu. Prøv igen om lidt.';
  return new Refusal(503, 'unavailable', message, { cause });
}

/** Nothing has been done, so the very same request can be sent again. */
export function overloaded(): Refusal {
  const message = 'Der er meget travlt på Filmhold lige nu. Prøv igen om lidt.';
  return new Refusal(503, 'overloaded', message, { retryAfterSeconds: 2 });
}
