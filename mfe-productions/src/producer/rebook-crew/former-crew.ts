import type { Contact } from '@filmhold/contracts/production/calls/offers';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { blankPosition, blankProduction, type FormValues } from '../production-form/form-values.ts';
import { valuesOf } from '../production-form/stored-values.ts';

export interface FormerHire extends Pick<Contact, 'userId' | 'name' | 'unreachable'> {
  role: string;
  /** The key includes the role, because one person can have had two positions. */
  key: string;
}

export function formerCrew({ id, positions }: Production, contacts: Contact[]): FormerHire[] {
  return positions.flatMap(({ role }) =>
    contacts
      .filter(({ productions }) => productions.some((hire) => hire.productionId === id && hire.role === role))
      .map(({ userId, name, unreachable }) => ({ userId, name, unreachable, role, key: `${userId} ${role}` })),
  );
}

export type RebookValues = FormValues & { crew: string[]; message: string };

/** Copies the old production's crew and pay, but not its story or its days. */
export function rebookValues(original: Production, crew: FormerHire[]): RebookValues {
  const { location, company, positions } = valuesOf(original);
  const byRole = Map.groupBy(crew, ({ role }) => role);
  return {
    ...blankProduction,
    description: 'Vi samler holdet igen.',
    location,
    company,
    listed: false,
    positions: positions
      .filter(({ role }) => byRole.has(role))
      .map(({ role, title, pay }) => ({ ...blankPosition, role, title, pay, count: String(byRole.get(role)?.length) })),
    crew: crew.filter(({ unreachable }) => !unreachable).map(({ key }) => key),
    message: '',
  };
}
