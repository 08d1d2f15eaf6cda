import { daysNotIn, describeDays } from '@filmhold/contracts/production/day-lists';
import { Banner } from '@filmhold/ui/banner.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { type ReactNode, useState } from 'react';
import { useController } from 'react-hook-form';
import { DaysField } from '../terms/days-field.tsx';
import type { PositionsValues } from './form-values.ts';
import { PastDaysWarning } from './past-days-warning.tsx';
import { useShootDays } from './shoot-fields.tsx';

const kinds = { all: 'Alle optagedage', own: 'Egne dage', none: 'Ingen faste dage' };

export function PositionDays({ index }: { index: number }): ReactNode {
  const name = `positions.${index}.days` as const;
  const { field } = useController<PositionsValues, typeof name>({ name });
  const shootDays = useShootDays();
  // The list is also empty when the user has just begun to pick days.
  const [isPicking, setIsPicking] = useState(false);
  const kind = field.value ? (field.value.length > 0 || isPicking ? 'own' : 'none') : 'all';
  const outside = daysNotIn(field.value ?? [], shootDays);

  function choose(chosen: string): void {
    setIsPicking(chosen === 'own');
    field.onChange(chosen === 'all' ? null : chosen === 'own' ? shootDays : []);
  }

  return (
    <>
      <SelectField label="Dage" options={kinds} optional value={kind} onChange={({ target }) => choose(target.value)} />
      {kind === 'own' && (
        <DaysField name={name} label="Stillingens dage" marked={{ days: shootDays, label: 'Optagedage' }} />
      )}
      <PastDaysWarning days={outside} />
      {shootDays.length > 0 && outside.length > 0 && <Banner>Uden for optagelserne: {describeDays(outside)}</Banner>}
    </>
  );
}
