import { conflict } from '@filmhold/service-kit/refusal';
import type { Posting, StoredProduction } from './production.ts';

/** The fingerprint is equal for two postings that fill the form alike. */
function formFingerprint(posting: Posting): string {
  const { title, description, location, image, productionType, company, town, unlisted, deadline } = posting;
  const positions = posting.positions.map(
    ({ role, description, title, count, remote, trainee, requires, pay, days }) => [
      [role, description, title, count, remote, trainee, requires, days],
      [pay?.type, pay?.amount, pay?.unit],
    ],
  );
  return JSON.stringify([
    [title, description, location, image?.id, productionType, company, town, unlisted, deadline, posting.crewPhone],
    [posting.shootStart, posting.shootEnd, posting.shootDays, posting.producerContactInfo, positions],
  ]);
}

export const isSameForm = (one: Posting, other: Posting): boolean => formFingerprint(one) === formFingerprint(other);

export function versionOf({ version }: StoredProduction): number {
  return version ?? 1;
}

/** A caller who gives no version is never stale. */
export function isStale(production: StoredProduction, seen: number | null | undefined): boolean {
  return typeof seen === 'number' && seen !== versionOf(production);
}

export function assertIsCurrent(production: StoredProduction, seen: number | null | undefined): void {
  if (!isStale(production, seen)) return;
  throw conflict('stale_version', 'Opslaget er ændret, siden du åbnede det. Se ændringerne, før du gemmer.');
}
