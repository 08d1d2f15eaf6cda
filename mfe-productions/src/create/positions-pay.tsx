import { roleLabel } from '@filmhold/contracts/roles';
import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { Fold } from './fold.tsx';
import { PayFields } from './pay-fields.tsx';
import styles from './position-fields.module.css';
import type { PositionsValues, PositionValues } from './publishing.ts';

interface Props {
  /** The field array's keys. */
  ids: string[];
  positions: PositionValues[];
  shared: boolean;
  onShare: (shared: boolean) => void;
}

export function paysAlike(positions: PositionValues[]): boolean {
  return new Set(positions.map(({ pay }) => [pay.type, pay.amount, pay.unit].join(' '))).size <= 1;
}

export function PositionsPay({ ids, positions, shared, onShare }: Props): ReactNode {
  const { getValues, setValue, formState } = useFormContext<PositionsValues>();
  const others = [...ids.keys()].slice(1);

  function share(wanted: boolean): void {
    const pay = getValues('positions.0.pay');
    if (wanted)
      for (const index of others)
        setValue(`positions.${index}.pay`, { ...pay }, { shouldValidate: formState.isSubmitted });
    onShare(wanted);
  }

  return (
    <Fold summary="Løn" inUse={positions.some(({ pay }) => pay.type)}>
      {ids.length > 1 && (
        <CheckboxField
          label="Samme løn for alle stillinger"
          checked={shared}
          onChange={({ target }) => share(target.checked)}
        />
      )}
      {shared || ids.length === 1 ? (
        <PayFields key={ids[0]} index={0} alsoFor={others} />
      ) : (
        ids.map((id, index) => (
          <fieldset key={id} className={styles.position}>
            <legend className="eyebrow">Løn: {roleLabel(positions[index]?.role ?? '') || `nr. ${index + 1}`}</legend>
            <PayFields index={index} />
          </fieldset>
        ))
      )}
    </Fold>
  );
}
