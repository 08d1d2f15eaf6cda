import { addDays, formatDays } from '@filmhold/contracts/common/days';
import { formatTime } from '@filmhold/ui/dates.ts';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { AdminPage } from '@filmhold/web-kit/admin-page.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import styles from './usage.module.css';

const NONE = '–';
const COLUMNS = ['Nye brugere', 'Opslag', 'Ansøgninger', 'Tilbud', 'Hyret', 'Første ansøger', 'Besvaret'];

const number = (value: number | null | undefined, options?: Intl.NumberFormatOptions): string =>
  value == null ? NONE : value.toLocaleString('da-DK', { maximumFractionDigits: 0, ...options });

function duration(seconds: number | null): string {
  if (seconds === null) return NONE;
  const hours = seconds / 3600;
  const [value, unit] = hours < 1 ? [hours * 60, 'minute'] : hours < 48 ? [hours, 'hour'] : [hours / 24, 'day'];
  return number(value, { style: 'unit', unit });
}

function Usage(): ReactNode {
  const usage = useQuery({ queryKey: ['usage'], queryFn: ({ signal }) => call('GET /api/admin/usage', { signal }) });
  const accounts = useQuery({
    queryKey: ['usage', 'sign-ups'],
    queryFn: ({ signal }) => call('GET /api/admin/sign-ups', { signal }),
  });
  if (!usage.data) return <NotLoaded name="tallene" query={usage} />;

  const { weeks, openPositions, positionsWithoutApplicant, countedAt } = usage.data;
  return (
    <>
      <p className={styles.headline}>
        Åbne stillinger uden ansøger: <strong>{number(positionsWithoutApplicant)}</strong> af {number(openPositions)}
      </p>
      {accounts.isLoadingError && (
        <ErrorState title="Kunne ikke hente antallet af nye brugere." onRetry={accounts.refetch} />
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so a keyboard must reach it. */}
      <section aria-label="Uge for uge" tabIndex={0} className={styles.scroller}>
        <table className={styles.table}>
          <thead>
            <tr>
              {['Uge', ...COLUMNS].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeks.map(({ monday, ...week }) => (
              <tr key={monday}>
                <th scope="row">{formatDays(monday, addDays(monday, 6), 'short')}</th>
                <td>{number(accounts.data?.weeks.find((each) => each.monday === monday)?.signUps)}</td>
                <td>{number(week.postings)}</td>
                <td>{number(week.applications)}</td>
                <td>{number(week.offers)}</td>
                <td>{number(week.hires)}</td>
                <td>{duration(week.secondsToFirstApplicant)}</td>
                <td>{number(week.answeredShare, { style: 'percent' })}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p className="small-print">
        „Første ansøger“ er den typiske ventetid (medianen) for de af ugens opslag, der har fået en. „Besvaret“ er de af
        ugens ansøgninger, der indtil nu har fået en besked eller en afgørelse. Det, der er slettet, tæller ikke med.
        Talt op kl. {formatTime(countedAt)}.
      </p>
    </>
  );
}

export default function UsagePage(): ReactNode {
  return (
    <AdminPage title="Brug" lead="De seneste 12 uger, talt op i vores egne data. Ingen bliver sporet.">
      <Usage />
    </AdminPage>
  );
}
