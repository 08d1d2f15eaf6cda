import { sharedQueryKeys } from '@filmhold/contracts/browser';
import { pages } from '@filmhold/contracts/pages';
import { buttonClass } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { Link, useQuery } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../manage/action-button.tsx';
import { LinkField } from '../shared/link-field.tsx';
import panel from '../shared/panel.module.css';

export function CalendarLink(): ReactNode {
  const [url, setUrl] = useState<string>();
  const { data } = useQuery({
    queryKey: [...sharedQueryKeys.ownApplications, 'calendar-link'],
    queryFn: () => call('GET /api/calendar-link'),
  });
  const hasOne = Boolean(data?.createdAt);
  const replacing = {
    title: 'Vil du lave et nyt kalenderlink?',
    text: 'Det gamle holder op med at virke, så din kalender skal have det nye.',
    confirmLabel: 'Lav et nyt link',
  };
  return (
    <section aria-label="Kalender" className={panel.panel}>
      <p>
        <strong>Få dine job i telefonens kalender.</strong> Den følger selv med, når dagene ændrer sig. Alle med linket
        kan se dine dage, så hold det for dig selv. Dage, du er optaget af andet, markerer du i{' '}
        <Link to={pages.ownCalendar}>Min kalender</Link>.
      </p>
      {url ? (
        <LinkField label="Dit kalenderlink" url={url}>
          <a href={url.replace(/^https?/, 'webcal')} className={buttonClass()}>
            <Icon name="calendar" />
            Abonnér i kalenderen
          </a>
        </LinkField>
      ) : (
        <Actions>
          <ActionButton
            variant="secondary"
            failed="Kunne ikke lave linket."
            // While it is not known whether there is one, it may be replaced.
            question={hasOne || !data ? replacing : undefined}
            send={async (options) => ({ message: (await call('POST /api/calendar-link', options)).url })}
            onDone={setUrl}
          >
            {hasOne ? 'Lav et nyt kalenderlink' : 'Lav et kalenderlink'}
          </ActionButton>
        </Actions>
      )}
    </section>
  );
}
