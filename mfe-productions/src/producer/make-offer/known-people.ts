import type { Reply } from '@filmhold/contracts/calls';
import type { Day } from '@filmhold/contracts/common/days';
import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import type { Application } from '@filmhold/contracts/production/replies/application';
import { nameOf, type PositionScope } from '../../model/staffing.ts';
import type { Addressee } from './offer-dialog.tsx';

export interface KnownPerson extends Addressee {
  key: string;
  /** This says how the manager knows them. */
  relation: string;
}

/** Lists the position's applicants who can do these days, and then the earlier hires and guests who have had the role. */
export function knownPeople(
  { production, position: { role } }: PositionScope,
  days: Day[],
  applicants: Application[],
  { contacts, guests }: Pick<Reply<'GET /api/contacts'>, 'contacts' | 'guests'>,
): KnownPerson[] {
  const canCome = ({ days: ticked, daysChanged, blocked }: Application): boolean =>
    !blocked && (daysChanged === true || daysNotIn(days, ticked ?? days).length === 0);
  const hasHadRole = ({ roles, productions }: (typeof contacts | typeof guests)[number]): boolean =>
    roles.includes(role) && productions.every((each) => each.productionId !== production.id || each.role !== role);
  const appliedIds = new Set(applicants.map(({ userId }) => userId));
  return [
    ...applicants.filter(canCome).map((applicant) => {
      const { userId, contactinfo } = applicant;
      return { key: userId, userId, name: nameOf(applicant), contactinfo, relation: 'Har søgt' };
    }),
    ...contacts
      .filter((contact) => hasHadRole(contact) && !contact.unreachable && !appliedIds.has(contact.userId))
      .map(({ userId, name }) => ({ key: userId, userId, name, relation: 'Hyret før' })),
    ...guests.filter(hasHadRole).map(({ memberId, name, email, contactinfo }) => ({
      key: memberId,
      name,
      email,
      contactinfo,
      relation: 'Gæst før',
    })),
  ];
}
