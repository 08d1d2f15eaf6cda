import type { Day } from '@filmhold/contracts/common/days';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { audienceOf, personIdOf } from '@filmhold/contracts/production/notice-audience';
import type { CrewNotice } from '@filmhold/contracts/production/replies/notice';
import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import type { ReactNode } from 'react';
import styles from './crew.module.css';
import { MemberActions } from './member-actions.tsx';
import type { Need } from './stand-in-dialog.tsx';
import { type RowScope, TableRow } from './table.tsx';

interface Props extends RowScope {
  member: CrewMember;
  /** This is the latest notice, whose confirmation the row shows. */
  notice: CrewNotice | undefined;
  onCover: (need: Need) => void;
  onDone: (confirmation: string) => void;
}

function termsStatus(member: CrewMember): string | undefined {
  const { userId, noticeObstacle, proposedTerms, plannedDays, termsAnswer, done } = member;
  if (!userId) return noticeObstacle ? 'Gæst uden mails' : 'Gæst';
  if (proposedTerms) return 'Har ikke svaret på nye vilkår';
  if (done) return 'Udført';
  if (termsAnswer) return `Sagde ${termsAnswer === 'accepted' ? 'ja' : 'nej'} til nye vilkår`;
  return plannedDays && 'Står på dagene fra før flytningen';
}

function Status({ member, notice }: Pick<Props, 'member' | 'notice'>): ReactNode {
  const isReader = notice && audienceOf(notice, [member]).length > 0;
  // A guest who gets the notices needs no other treatment than a hire, and a phone has no room to say it.
  const terms = isReader && !member.userId && !member.noticeObstacle ? undefined : termsStatus(member);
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

function markOn(day: Day, { days, absentDays, proposedTerms }: CrewMember): ReactNode {
  const [isAgreed, isProposed] = [days.includes(day), (proposedTerms?.days ?? days).includes(day)];
  if (!isAgreed && !isProposed) return null;
  const planned = isAgreed ? (isProposed ? ['●', 'Aftalt'] : ['×', 'Foreslået aflyst']) : ['○', 'Foreslået'];
  const [sign, meaning] = absentDays?.includes(day) ? ['–', 'Fravær'] : planned;
  return (
    <span title={meaning} aria-hidden="true">
      {sign}
    </span>
  );
}

/** Shows a crew member as a manager sees them. */
export function MemberRow({ member, notice, onCover, onDone, ...scope }: Props): ReactNode {
  const { userId, name, contactinfo, email, days, absentDays, pay = null, proposedTerms, sharesContact } = member;
  const { user } = useCurrentUser();
  // The printed list hangs on a wall, and a member was told that only the production sees this.
  const contact = (contactinfo || email) && (
    <span className={sharesContact === false ? styles.screenOnly : undefined}>
      {contactinfo && <LinkedText text={contactinfo} />}
      {email && (
        <span className={contactinfo ? styles.secondContact : undefined}>
          <LinkedText text={email} />
        </span>
      )}
    </span>
  );
  return (
    <TableRow
      {...scope}
      name={name}
      contact={contact}
      status={<Status member={member} notice={notice} />}
      days={days}
      absentDays={absentDays}
      markOn={(day) => markOn(day, member)}
      pay={pay}
      proposed={proposedTerms}
      actions={userId !== user?.id && <MemberActions {...scope} member={member} onCover={onCover} onDone={onDone} />}
    />
  );
}
