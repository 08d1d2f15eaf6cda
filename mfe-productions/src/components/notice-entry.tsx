import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { audienceOf, personIdOf } from '@filmhold/contracts/production/notice-audience';
import * as pages from '@filmhold/contracts/production/pages';
import type { CrewNotice } from '@filmhold/contracts/production/replies/notice';
import { Banner } from '@filmhold/ui/banner.tsx';
import { formatDateAndTime, formatShortDate, formatTime } from '@filmhold/ui/dates.ts';
import { OutboundLink } from '@filmhold/ui/facts.tsx';
import { Actions } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { type ReactNode, useState } from 'react';
import { excerpt } from '../model/wording.ts';
import { ActionButton } from './action-button.tsx';
import fold from './fold.module.css';
import styles from './notice-entry.module.css';
import { namesOf, NoticeReaders } from './notice-readers.tsx';

const SHOWN_LINES = 2;
const SHOWN_LENGTH = 90;

interface Props {
  notice: CrewNotice;
  /** A guest confirms with their link's token. */
  token?: string;
  /** A manager's page passes the crew, so that the notice can show who has not confirmed it. */
  crew?: CrewMember[];
  /** Gives what a manager can do about someone who has not confirmed it. */
  toolsFor?: (reader: CrewMember, notice: CrewNotice) => ReactNode;
}

/** The file's origin is left out, so that it opens on whichever address the site is read at. */
function pathOf(file: string, preview: boolean | undefined): string {
  const url = new URL(file);
  if (preview) url.searchParams.set('preview', 'true');
  return url.pathname + url.search;
}

export function NoticeEntry({ notice, token, crew, toolsFor }: Props): ReactNode {
  const { _id: id, text, file, fileName, previewable, days, author, createdAt, seen } = notice;
  const when = formatDateAndTime(createdAt);
  const path = file && pathOf(file, previewable);
  const [outcome, showOutcome] = useOutcome();
  // A manager knows the text, and a long one would push the crew off their screen.
  const [isWhole, setIsWhole] = useState(!crew || seen === false);
  const shown = isWhole ? text : excerpt(text.split('\n', SHOWN_LINES).join('\n'), SHOWN_LENGTH);
  return (
    <article id={pages.noticeAnchor(id)} aria-label={`Besked fra ${when}`} className={styles.notice}>
      <p className="eyebrow">
        {author.name} · {formatShortDate(createdAt)} kl. {formatTime(createdAt)}
        {days && ` · Gælder ${describeDays(days)}`}
      </p>
      {notice.daysMoved && <Banner tone="warning">Dagene er flyttet, siden beskeden blev skrevet.</Banner>}
      <p className="user-text">
        <LinkedText text={shown} />{' '}
        {shown !== text && (
          <button type="button" className={styles.more} onClick={() => setIsWhole(true)}>
            Vis hele beskeden
          </button>
        )}
      </p>
      {path && (
        <p className={styles.file}>
          {previewable ? (
            <OutboundLink href={path}>{fileName}</OutboundLink>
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
            send={() => call('POST /api/notices/:id/seen', { params: { id }, body: { token } })}
            onDone={showOutcome}
          >
            <Icon name="check" />
            Jeg har læst den
          </ActionButton>
        </Actions>
      )}
      {crew && <Unconfirmed notice={notice} crew={crew} toolsFor={toolsFor} />}
    </article>
  );
}

function Unconfirmed({ notice, crew = [], toolsFor }: Props): ReactNode {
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
      <details className={fold.fold}>
        <summary>
          {missing.length} af {readers.length} har ikke bekræftet
        </summary>
        <NoticeReaders
          label="Har ikke bekræftet"
          people={[...new Set([...notMailed, ...missing])]}
          toolsFor={(reader) => toolsFor?.(reader, notice)}
        />
      </details>
    </>
  );
}
