import * as pages from '@filmhold/contracts/production/pages';

/** Whether the way back from the account pages ends in an open application form. */
export function leadsToApplication(redirectTo: string | undefined): boolean {
  return new URL(redirectTo ?? '/', location.origin).searchParams.has(pages.applyParameter);
}
