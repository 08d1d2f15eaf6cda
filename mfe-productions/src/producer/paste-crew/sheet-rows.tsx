import type { Production } from '@filmhold/contracts/production/replies/production';
import { shootDaysOf } from '@filmhold/contracts/production/shoot';
import type { ReactNode } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { useCrew } from '../../api/crew.ts';
import { formatCount } from '../../model/wording.ts';
import { DaysField } from '../terms/days-field.tsx';
import { RangeQuestion } from '../terms/range-question.tsx';
import { hasOnlyRange } from '../terms/suggested-terms.ts';
import { consequencesOf } from './consequences.ts';
import styles from './paste-crew.module.css';
import { SheetRow } from './sheet-row.tsx';
import type { SheetValues } from './sheet-values.ts';

export function SheetRows({ production }: { production: Production }): ReactNode {
  const [rows, days] = useWatch<SheetValues, ['members', 'days']>({ name: ['members', 'days'] });
  const { isSubmitting } = useFormState();
  const { data: crew = [] } = useCrew(production);
  // While the form is sent, the names that appear on the crew are its own.
  const crewNames = new Set(isSubmitting ? [] : crew.map(({ name }) => name));
  const chosen = rows.filter((row) => row.chosen);
  const leftOut = rows.length - chosen.length;
  const [choosesDays, shootDays] = [hasOnlyRange({ production }), shootDaysOf(production)];
  const plan = choosesDays && days?.length ? { ...production, shootDays: days } : production;
  return (
    <>
      <output>
        <strong>{formatCount(rows.length, 'person', 'personer')} i listen.</strong>{' '}
        {leftOut > 0 && `${leftOut} uden kryds kommer ikke med.`}
      </output>
      <ul aria-label="Personer i listen" className={styles.rows}>
        {rows.map((row, at) => (
          <SheetRow key={at} production={production} at={at} isOnCrew={crewNames.has(row.name.trim())} />
        ))}
      </ul>
      {choosesDays && !days?.length && <RangeQuestion name="days" days={shootDays} />}
      {choosesDays && <DaysField name="days" label="Arbejdsdage" marked={{ days: shootDays, label: 'Perioden' }} />}
      {chosen.length > 0 && (!choosesDays || Boolean(days?.length)) && (
        <div className="stack side-text">
          {leftOut > 0 && <p className="error-text">{leftOut} uden kryds kommer ikke med.</p>}
          {consequencesOf(plan, chosen).map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </div>
      )}
    </>
  );
}
