import { productionTypes } from '@filmhold/contracts/production/labels';
import { Banner } from '@filmhold/ui/banner.tsx';
import { FormRow } from '@filmhold/ui/form.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { useFields } from '@filmhold/web-kit/form.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { hasPassed } from '../../model/has-passed.ts';
import { DayField } from '../day-field.tsx';
import { useDebounced } from '../use-debounced.ts';
import { FormFold } from './form-fold.tsx';
import { blankFurther, type FormValues, type ProductionValues } from './form-values.ts';
import { ListedField } from './listed-field.tsx';

/** An external posting is always public, so its form leaves that choice out. */
export function FurtherFields({ isExternal }: { isExternal?: boolean }): ReactNode {
  const field = useFields<ProductionValues>();
  // The deadline is debounced, because a half-typed year such as 0020 would trigger the warning below.
  const deadline = useDebounced(useWatch<ProductionValues, 'deadline'>({ name: 'deadline' }) ?? '');
  return (
    <FormFold label={isExternal ? 'Type, by og frist' : 'Type, by, frist og synlighed'} blank={blankFurther}>
      <FormRow>
        <SelectField label="Type" blank="Vælg type" options={productionTypes} optional {...field('productionType')} />
        <TextField label="Produktionsselskab" optional autoComplete="organization" {...field('company')} />
        <TownField />
      </FormRow>
      <DayField name="deadline" label="Ansøgningsfrist" hint="Gælder dagen ud, dansk tid." />
      {hasPassed(deadline) && (
        <Banner tone="warning">Fristen er overskredet, så opslaget vil stå som lukket, og ingen kan søge.</Banner>
      )}
      {!isExternal && <ListedField />}
    </FormFold>
  );
}

export function TownField(): ReactNode {
  const field = useFields<FormValues>();
  return <TextField label="By" optional placeholder="Fx Ebeltoft" {...field('town')} />;
}
