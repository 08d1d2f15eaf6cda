import * as maxLength from '@filmhold/contracts/common/max-length';
import { countDays } from '@filmhold/contracts/production/day-lists';
import * as pages from '@filmhold/contracts/production/pages';
import { Button } from '@filmhold/ui/button.tsx';
import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import { filterProps, RoleAndRegionFilters } from '@filmhold/ui/filter-fields.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { lazyComponent } from '@filmhold/web-kit/lazy-component.tsx';
import { MembersOnly } from '@filmhold/web-kit/members-only.tsx';
import { useNavigate } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import styles from './directory.module.css';
import { freeDaysIn, peoplePath, type PeopleSearch, switches } from './people-search.ts';

const FreeDays = lazyComponent('free-days', () => import('./free-days.tsx'), <Loading label="Henter kalenderen…" />);

export function PeopleForm({ search }: { search: PeopleSearch }): ReactNode {
  const navigate = useNavigate();
  const [chosen, setChosen] = useState({ ...search, page: '' });
  const [picking, setPicking] = useState(false);
  const change = (changes: Partial<PeopleSearch>): void => setChosen({ ...chosen, ...changes });
  const days = freeDaysIn(chosen);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void navigate(peoplePath({ ...chosen, free: days.join() }));
  }

  return (
    <search>
      <form action={pages.people} className={styles.form} onSubmit={submit}>
        <RoleAndRegionFilters filters={chosen} alsoOffer={search.location} change={change} />
        <TextField
          label="Søgeord"
          type="search"
          placeholder="Fx varevogn"
          maxLength={maxLength.search}
          name="q"
          {...filterProps(chosen.q, (q) => change({ q }))}
        />
        <Button variant="secondary" aria-expanded={picking} onClick={() => setPicking(!picking)} icon="calendar">
          {days.length > 0 ? `Ledig ${countDays(days)}` : 'Vælg dage'}
        </Button>
        {days.length > 0 && <input type="hidden" name="free" value={days.join()} />}
        {picking && (
          <div className={styles.whole}>
            <MembersOnly warning="Log ind for at se, hvem der er ledig.">
              <FreeDays days={days} onChange={(picked) => change({ free: picked.join() })} />
            </MembersOnly>
          </div>
        )}
        <div className={styles.last}>
          <div className={styles.switches}>
            {switches.map(({ name, label }) => (
              <CheckboxField
                key={name}
                label={label}
                name={name}
                value="true"
                checked={chosen[name] === 'true'}
                onChange={({ target }) => change({ [name]: target.checked ? 'true' : '' })}
              />
            ))}
          </div>
          <Button type="submit" icon="search">
            Søg
          </Button>
        </div>
      </form>
    </search>
  );
}
