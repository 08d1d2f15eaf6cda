import type { Alert } from '@filmhold/contracts/production/calls/alerts';
import { describeFilters, describeSearch } from '@filmhold/contracts/production/describe-search';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { Badge } from '@filmhold/ui/badge.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { ErrorBanner } from '@filmhold/web-kit/error-banner.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { Fragment, type ReactNode } from 'react';
import { useDeleteAlert, useSaveAlert } from '../../api/job-alerts.ts';
import { Entry } from '../../components/entries.tsx';
import { searchPath } from '../../model/search.ts';
import { searchesOf } from './alert-search.ts';

const frequencies = { instant: 'Mail med det samme', daily: 'Én mail om dagen' };

const roleName = (role: string): string => (role ? roleLabel(role) : 'Alle fag');

export function AlertEntry({ alert, onDeleted }: { alert: Alert; onDeleted: () => void }): ReactNode {
  const save = useSaveAlert();
  const remove = useDeleteAlert(alert._id, onDeleted);
  const searches = searchesOf(alert);
  const title = searches.map((search, index) => (
    <Fragment key={search.role}>
      {index > 0 && ', '}
      <Link to={searchPath(search)}>{roleName(search.role)}</Link>
    </Fragment>
  ));
  const actions = (
    <>
      {alert.paused ? (
        <Button variant="secondary" busy={save.isPending} onClick={() => save.mutate({ ...alert, paused: false })}>
          Genoptag
        </Button>
      ) : (
        <SelectField
          label="Hvor ofte"
          hideLabel
          options={frequencies}
          value={save.isPending ? save.variables.frequency : alert.frequency}
          onChange={({ target }) => save.mutate({ ...alert, frequency: target.value as Alert['frequency'] })}
        />
      )}
      {/* The button ignores the second click of a double click, which could delete the entry that moves up. */}
      <Button variant="quiet" busy={remove.isPending} onClick={({ detail }) => detail < 2 && remove.mutate()}>
        <Icon name="trash" />
        Slet
      </Button>
    </>
  );
  return (
    <Entry label={describeSearch(alert)} title={title} actions={actions}>
      <p>{describeFilters(alert)}</p>
      {alert.paused && (
        <p>
          <Badge tone="accent">På pause</Badge> Den sender ingen mails, før du genoptager den.
        </p>
      )}
      <output className="visually-hidden">{save.isSuccess && 'Gemt.'}</output>
      <ErrorBanner error={save.error} failed="Kunne ikke ændre jobagenten." />
      <ErrorBanner error={remove.error} failed="Kunne ikke slette jobagenten." />
    </Entry>
  );
}
