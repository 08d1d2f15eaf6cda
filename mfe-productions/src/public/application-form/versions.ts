import type { Application } from '@filmhold/contracts/production/replies/application';
import type { StoredDraft } from '@filmhold/web-kit/draft-store.ts';

type Written = Pick<Application, 'message' | 'contactinfo' | 'days'> & { resume?: string | null; link?: string | null };

/** The version is what the applicant has written. `updatedAt` would not do, since a decision changes that too. */
export const versionOf = (sent: Written | undefined): string =>
  sent
    ? JSON.stringify([
        sent.message,
        sent.resume,
        sent.contactinfo,
        ...(sent.days ?? []),
        ...(sent.link ? [sent.link] : []),
      ])
    : '';

/** Whether the application has been sent or updated since the draft was begun, from this browser or another. */
export function isOutdated({ base }: StoredDraft, existing: Application | undefined): boolean {
  return existing !== undefined && base !== versionOf(existing);
}
