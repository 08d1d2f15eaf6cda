import { isRefusal } from '@filmhold/web-kit/api-error.ts';

export const LOGIN_FAILED = 'Der opstod en fejl under login';

export function isUnverified(error: unknown): boolean {
  return isRefusal(error) && error.code === 'email_unverified';
}

export function isSuspended(error: unknown): boolean {
  return isRefusal(error) && error.code === 'suspended';
}
