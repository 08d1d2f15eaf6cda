import type { Failure } from '@filmhold/contracts/common/failure';

/** The server answered, and said no. Any other error of a call is a request error: no usable answer came. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly status: number;
  readonly code: string;
  readonly fields: Record<string, string>;
  readonly expired: boolean;

  constructor(status: number, { message = '', code = 'unknown', fields = {}, expired }: Partial<Failure>) {
    super(message);
    this.status = status;
    this.code = code;
    this.fields = fields;
    this.expired = expired === true;
  }
}

/** Each front end bundles its own `Refusal` and they share a query cache, so `instanceof` would miss some. */
export function isRefusal(error: unknown, statusOrCode?: number | string): error is Refusal {
  if (!(error instanceof Error) || error.name !== 'Refusal') return false;
  const { status, code } = error as Refusal;
  return statusOrCode === undefined || statusOrCode === status || statusOrCode === code;
}

/** After a lost reply or a 5xx, the server may or may not have carried a write out. */
export const isUnanswered = (error: unknown): boolean => !isRefusal(error) || error.status >= 500;

/** The server's message; else `refused` for a refusal without one, and `requestFailed` for a request error. */
export function errorText(error: unknown, refused: string, requestFailed = refused): string {
  return isRefusal(error) ? error.message || refused : requestFailed;
}

/** The body of a successful answer. Throws a `Refusal`, or a request error if the answer is not the API's. */
export function readAnswer<Reply>(status: number, text: string): Reply {
  const body = JSON.parse(text) as { success?: boolean };
  if (status >= 400 || body.success === false) throw new Refusal(status, body as Partial<Failure>);
  return body as Reply;
}

/** As `errorText`, for a screen whose own text always shows. The server's message follows as the reason. */
export function errorTextWithReason(error: unknown, refused: string, requestFailed = refused): string {
  if (!isRefusal(error)) return requestFailed;
  if (!error.message || error.message === refused) return refused;
  return `${refused}${refused.endsWith('.') ? '' : '.'} ${error.message}`;
}
