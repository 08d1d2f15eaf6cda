import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import { type ReactNode, useRef } from 'react';
import { useFormContext } from 'react-hook-form';
import { PayFields } from '../terms/pay-fields.tsx';
import { blankPay, type PayValues } from '../terms/terms-values.ts';
import type { PositionsValues, PositionValues } from './form-values.ts';

interface Props {
  /** The field array's keys. */
  ids: string[];
  samePay: boolean;
  onSamePayChange: (samePay: boolean) => void;
}

const asText = ({ type, amount, unit }: PayValues): string => [type, amount, unit].join(' ');

export function haveSamePay(positions: PositionValues[]): boolean {
  return new Set(positions.map(({ pay }) => asText(pay))).size <= 1;
}

/** Edits the pay that all the positions share. If they share none, each row has its own fields. */
export function PositionsPay({ ids, samePay, onSamePayChange }: Props): ReactNode {
  const { getValues, setValue, formState } = useFormContext<PositionsValues>();
  const others = [...ids.keys()].slice(1);
  /** The pay that each row had before the shared pay replaced it, by the row's key. */
  const replaced = useRef(new Map<string, PayValues>());

  function setPay(index: number, pay: PayValues): void {
    setValue(`positions.${index}.pay`, { ...pay }, { shouldValidate: formState.isSubmitted });
  }

  function shareFirstTypedPay(): void {
    const shared = getValues('positions').find(({ pay }) => pay.type)?.pay ?? blankPay;
    replaced.current.clear();
    for (const [index, id] of ids.entries()) {
      const own = { ...getValues(`positions.${index}.pay`) };
      if (asText(own) === asText(shared)) continue;
      replaced.current.set(id, own);
      setPay(index, shared);
    }
    onSamePayChange(true);
  }

  function restoreOwnPay(): void {
    for (const [index, id] of ids.entries()) {
      const own = replaced.current.get(id);
      if (own) setPay(index, own);
    }
    onSamePayChange(false);
  }

  return (
    <>
      {ids.length > 1 && (
        <CheckboxField
          label="Samme løn for alle stillinger"
          checked={samePay}
          onChange={samePay ? restoreOwnPay : shareFirstTypedPay}
        />
      )}
      {samePay && (
        <PayFields key={ids[0]} name="positions.0.pay" alsoFor={others.map((index) => `positions.${index}.pay`)} />
      )}
    </>
  );
}
