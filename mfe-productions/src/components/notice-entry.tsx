import type { CrewMember, CrewNotice } from '@filmhold/contracts/production/calls/crew';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { audienceOf, personIdOf } from '@filmhold/contracts/production/notice-audience';
import { fileIdIn } from '@filmhold/contracts/upload/files';
import { Banner } from '@filmhold/ui/banner.tsx';
import { formatDateAndTime } from '@filmhold/ui/dates.ts';
import { OutboundLink } from '@filmhold/ui/facts.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { UserText } from '@filmhold/ui/linked-text.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import type { ReactNode } from 'react';
import { ActionButton } from './action-button.tsx';
import styles from './fold.module.css';
import { namesOf, NoticeReaders } from './notice-readers.tsx';
import panel from './panel.module.css';

export function NoticeEntry({ notice, crew }: { notice: CrewNotice; crew?: CrewMember[] }): ReactNode {
  const { _id: id, text, file, fileName, previewable, days, author, createdAt, seen } = notice;
  const when = formatDateAndTime(createdAt);
  const path = file && `/api/resumes/${fileIdIn(file, 'resume')}`;
  const [outcome, showOutcome] = useOutcome();
  return (
    <article aria-label={`Besked fra ${when}`} className={panel.panel}>
      <p className="eyebrow">
        {author.name} · {when}
        {days && ` · Gælder ${describeDays(days)}`}
      </p>
      {notice.daysMoved && <Banner tone="warning">Dagene er flyttet, siden beskeden blev skrevet.</Banner>}
      <UserText text={text} />
      {path && (
        <p className="user-text">
          {previewable ? (
            <OutboundLink href={`${path}?preview=true`}>{fileName}</OutboundLink>
          ) : (
            <a href={path} download>
              {fileName}
            </a>
          )}
        </p>
      )}
      {outcome}
      {seen && !outcome && <p>Du har bekræftet beskeden.</p>}
      {seen === false && (
        <Actions>
          <ActionButton
            failed="Kunne ikke bekræfte beskeden."
            send={() => call('POST /api/notices/:id/seen', { params: { id } })}
            onDone={showOutcome}
          >
            <Icon name="check" />
            Jeg har læst den
          </ActionButton>
        </Actions>
      )}
      {crew && <Unconfirmed notice={notice} crew={crew} />}
    </article>
  );
}

function Unconfirmed({ notice, crew }: { notice: CrewNotice; crew: CrewMember[] }): ReactNode {
  const { sentTo = [], seenBy = [] } = notice;
  const readers = audienceOf(notice, crew);
  const missing = readers.filter((reader) => !seenBy.includes(personIdOf(reader)));
  const notMailed = missing.filter((reader) => !sentTo.includes(personIdOf(reader)));
  if (readers.length === 0) return <p>Ingen på holdet har fået den endnu.</p>;
  if (missing.length === 0) return <p>Alle har bekræftet.</p>;
  return (
    <>
      {notMailed.length > 0 && (
        <p className="user-text">
          <strong>Ikke sendt til:</strong> {namesOf(notMailed)}
        </p>
      )}
      <details className={styles.fold}>
        <summary>
          {missing.length} af {readers.length} har ikke bekræftet
        </summary>
        <NoticeReaders label="Har ikke bekræftet" people={missing} />
      </details>
    </>
  );
}
