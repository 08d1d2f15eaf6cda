import type { Day } from '@filmhold/contracts/common/days';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { audienceOf, personIdOf } from '@filmhold/contracts/production/notice-audience';
import type { CrewNotice } from '@filmhold/contracts/production/replies/notice';
import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import type { ReactNode } from 'react';
import styles from './crew.module.css';
import { MemberActions } from './member-actions.tsx';
import { type RowScope, TableRow } from './table.tsx';

interface Props extends RowScope {
  member: CrewMember;
  /** This is the latest notice, whose confirmation the row shows. */
  notice: CrewNotice | undefined;
  onDone: (confirmation: string) => void;
}

function termsStatus({ userId, proposedTerms, plannedDays, termsAnswer, done }: CrewMember): string | undefined {
  if (!userId) return 'Booket på telefon';
  if (proposedTerms) return 'Har ikke svaret på nye vilkår';
  if (done) return 'Udført';
  if (termsAnswer) return `Sagde ${termsAnswer === 'accepted' ? 'ja' : 'nej'} til nye vilkår`;
  return plannedDays && 'Står på dagene fra før flytningen';
}

function Status({ member, notice }: Pick<Props, 'member' | 'notice'>): ReactNode {
  const terms = termsStatus(member);
  const isReader = notice && member.userId && audienceOf(notice, [member]).length > 0;
  const hasConfirmed = notice?.seenBy?.includes(personIdOf(member));
  return (
    <>
      {isReader && (
        <strong className={hasConfirmed ? styles.confirmed : undefined}>
          {hasConfirmed ? 'Bekræftet' : 'Ikke bekræftet'}
        </strong>
      )}
      {terms && <span className="muted">{isReader ? ` · ${terms}` : terms}</span>}
    </>
  );
}

function markOn(day: Day, { days, proposedTerms }: CrewMember): ReactNode {
  const [isAgreed, isProposed] = [days.includes(day), (proposedTerms?.days ?? days).includes(day)];
  if (!isAgreed && !isProposed) return null;
  const [sign, meaning] = isAgreed ? (isProposed ? ['●', 'Aftalt'] : ['×', 'Foreslået aflyst']) : ['○', 'Foreslået'];
  return (
    <span title={meaning} aria-hidden="true">
      {sign}
    </span>
  );
}

/** Shows a crew member as a manager sees them. */
export function MemberRow({ member, notice, onDone, ...scope }: Props): ReactNode {
  const { userId, name, contactinfo, days, pay = null, proposedTerms, sharesContact } = member;
  const { user } = useCurrentUser();
  // The printed list hangs on a wall, and a member was told that only the production sees this.
  const contact = contactinfo && (
    <span className={sharesContact === false ? styles.screenOnly : undefined}>
      <LinkedText text={contactinfo} />
    </span>
  );
  return (
    <TableRow
      {...scope}
      name={name}
      contact={contact}
      status={<Status member={member} notice={notice} />}
      days={days}
      markOn={(day) => markOn(day, member)}
      pay={pay}
      proposed={proposedTerms}
      actions={userId !== user?.id && <MemberActions {...scope} member={member} onDone={onDone} />}
    />
  );
}
