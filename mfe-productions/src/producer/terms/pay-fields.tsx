import { describeLabelledPay, formatAmount, parseAmount, payTypes, payUnits } from '@filmhold/contracts/production/pay';
import { FormRow } from '@filmhold/ui/form.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import type { ChangeEvent, ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { blankPay, type PayValues } from './terms-values.ts';

const takesAmount = (type: PayValues['type']): boolean => type !== '' && type !== 'uloennet';

/** Shows the pay that the form has under `name`, and writes it under `alsoFor` as well. */
export function PayFields({ name, alsoFor = [] }: { name: string; alsoFor?: string[] }): ReactNode {
  const { getValues, setValue, formState } = useFormContext();
  const type = useController<Record<string, PayValues['type']>>({ name: `${name}.type` });
  const amount = useController<Record<string, string>>({ name: `${name}.amount` });
  const unit = useController<Record<string, string>>({ name: `${name}.unit` });

  function change(part: keyof PayValues, typed: string): void {
    const changed = { ...(getValues(name) as PayValues), [part]: typed };
    const pay = takesAmount(changed.type) ? changed : { ...blankPay, type: changed.type };
    for (const each of [...alsoFor, name]) {
      for (const key of ['type', 'amount', 'unit'] as const) {
        setValue(`${each}.${key}`, pay[key], { shouldValidate: formState.isSubmitted });
      }
    }
  }

  function bind(part: keyof PayValues): object {
    const { field, fieldState } = { type, amount, unit }[part];
    const onChange = ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>): void =>
      change(part, target.value);
    return { ...field, onChange, error: fieldState.error?.message, optional: true };
  }

  const kind = type.field.value;
  const kroner = parseAmount(amount.field.value);
  return (
    <FormRow>
      <SelectField label="Løntype" blank={describeLabelledPay(null)} options={payTypes} {...bind('type')} />
      {takesAmount(kind) && (
        <>
          <TextField
            label="Beløb i kr."
            inputMode="decimal"
            autoComplete="off"
            hint={kroner === undefined ? 'Fx 3.500 eller 3.500,50.' : `Vises som ${formatAmount(kroner)} kr.`}
            {...bind('amount')}
          />
          <SelectField label="Beløbet gælder" blank="Vælg" options={payUnits} {...bind('unit')} />
        </>
      )}
    </FormRow>
  );
}
