import { roleLabel } from '@filmhold/contracts/roles';
import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { PayFields } from '../terms/pay-fields.tsx';
import { CollapsibleFields } from './collapsible-fields.tsx';
import type { PositionsValues, PositionValues } from './form-values.ts';
import styles from './position-fields.module.css';

interface Props {
  /** The field array's keys. */
  ids: string[];
  positions: PositionValues[];
  samePay: boolean;
  onSamePayChange: (samePay: boolean) => void;
}

export function haveSamePay(positions: PositionValues[]): boolean {
  return new Set(positions.map(({ pay }) => [pay.type, pay.amount, pay.unit].join(' '))).size <= 1;
}

export function PositionsPay({ ids, positions, samePay, onSamePayChange }: Props): ReactNode {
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
    <CollapsibleFields summary="Løn" hasContent={positions.some(({ pay }) => pay.type)}>
      {ids.length > 1 && (
        <CheckboxField
          label="Samme løn for alle stillinger"
          checked={samePay}
          onChange={({ target }) => setSamePay(target.checked)}
        />
      )}
      {samePay || ids.length === 1 ? (
        <PayFields key={ids[0]} name="positions.0.pay" alsoFor={others.map((index) => `positions.${index}.pay`)} />
      ) : (
        ids.map((id, index) => (
          <fieldset key={id} className={styles.position}>
            <legend className="eyebrow">Løn: {roleLabel(positions[index]?.role ?? '') || `nr. ${index + 1}`}</legend>
            <PayFields name={`positions.${index}.pay`} />
          </fieldset>
        ))
      )}
    </CollapsibleFields>
  );
}
