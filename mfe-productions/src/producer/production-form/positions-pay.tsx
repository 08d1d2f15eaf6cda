import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { PayFields } from '../terms/pay-fields.tsx';
import type { PositionsValues, PositionValues } from './form-values.ts';

interface Props {
  /** The field array's keys. */
  ids: string[];
  samePay: boolean;
  onSamePayChange: (samePay: boolean) => void;
}

export function haveSamePay(positions: PositionValues[]): boolean {
  return new Set(positions.map(({ pay }) => [pay.type, pay.amount, pay.unit].join(' '))).size <= 1;
}

/** Edits the pay that all the positions share. If they share none, each row has its own fields. */
export function PositionsPay({ ids, samePay, onSamePayChange }: Props): ReactNode {
  const { getValues, setValue, formState } = useFormContext<PositionsValues>();
  const others = [...ids.keys()].slice(1);

  function setSamePay(wanted: boolean): void {
    const pay = getValues('positions.0.pay');
    if (wanted)
      for (const index of others)
        setValue(`positions.${index}.pay`, { ...pay }, { shouldValidate: formState.isSubmitted });
    onSamePayChange(wanted);
  }

  return (
    <>
      {ids.length > 1 && (
        <CheckboxField
          label="Samme løn for alle stillinger"
          checked={samePay}
          onChange={({ target }) => setSamePay(target.checked)}
        />
      )}
      {samePay && (
        <PayFields key={ids[0]} name="positions.0.pay" alsoFor={others.map((index) => `positions.${index}.pay`)} />
      )}
    </>
  );
}
