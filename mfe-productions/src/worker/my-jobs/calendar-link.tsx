import * as pages from '@filmhold/contracts/production/pages';
import { Actions, buttonClass } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useCalendarLink } from '../../api/own-applications.ts';
import { ActionButton } from '../../components/action-button.tsx';
import { LinkField } from '../../components/link-field.tsx';
import styles from './jobs.module.css';

/** Google Calendar opens no `webcal:` link, and adds a feed only on its website. */
function Subscribe({ url }: { url: string }): ReactNode {
  const webcal = url.replace(/^https?/, 'webcal');
  const google = `https://calendar.google.com/calendar/r?cid=${encodeURIComponent(webcal)}`;
  return (
    <>
      <LinkField label="Dit kalenderlink" url={url}>
        <a href={webcal} className={buttonClass()}>
          <Icon name="calendar" />
          iPhone, Mac og Outlook
        </a>
        <a href={google} target="_blank" rel="noreferrer" className={buttonClass()}>
          <Icon name="calendar" />
          Android og Google Kalender
        </a>
      </LinkField>
      <p>
        Google kan være op til et døgn om at vise en ændring. Kommer kalenderen ikke frem på din Android, så åbn
        calendar.google.com på en computer, og indsæt linket under „Andre kalendere“ og „Fra webadresse“. Slå derefter
        synkronisering til for kalenderen i appens indstillinger.
      </p>
    </>
  );
}

export function CalendarLink({ hasHire }: { hasHire: boolean }): ReactNode {
  const [url, setUrl] = useState<string>();
  const { data, isPending } = useCalendarLink();
  const hasOne = Boolean(data?.createdAt);
  // A link that exists can always be replaced, since it may have been shared by mistake.
  if (!hasHire && !hasOne) return null;
  const replacing = {
    title: 'Vil du lave et nyt kalenderlink?',
    text: 'Det gamle holder op med at virke, så din kalender skal have det nye.',
    confirmLabel: 'Lav et nyt link',
  };
  return (
    <details className={styles.fold}>
      <summary>Få dine job i telefonens kalender</summary>
      <div className="loose-stack">
        <p>
          Kalenderen følger selv med, når dagene ændrer sig. Alle med linket kan se dine dage, så hold det for dig selv.
          Det holder op med at virke, hvis du skifter kode. Dage, du er optaget af andet, markerer du i{' '}
          <Link to={pages.ownCalendar}>Min kalender</Link>.
        </p>
        {url ? (
          <Subscribe url={url} />
        ) : (
          <Actions>
            <ActionButton
              variant="secondary"
              failed="Kunne ikke lave linket."
              disabled={isPending}
              // If the server could not say whether there is a link, a new one might replace it, so the user is asked.
              question={hasOne || !data ? replacing : undefined}
              send={async () => ({ message: (await call('POST /api/calendar-link')).url })}
              onDone={setUrl}
            >
              {hasOne ? 'Lav et nyt kalenderlink' : 'Lav et kalenderlink'}
            </ActionButton>
          </Actions>
        )}
      </div>
    </details>
  );
}
