import { NO_POSITIONS } from '@filmhold/contracts/calls/production-input';
import { roleLabel, roles } from '@filmhold/contracts/roles';
import { Button } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { RoleOptions } from '@filmhold/ui/role-options.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { type ReactNode, useState } from 'react';
import { useFieldArray, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { blankPosition, type PositionsValues } from './form-values.ts';
import { PositionDetails } from './position-details.tsx';
import styles from './position-fields.module.css';
import { haveSamePay, PositionsPay } from './positions-pay.tsx';
import { fieldMessage } from './required-field-errors.ts';

export function PositionFields({ appliedFor }: { appliedFor: string[] }): ReactNode {
  const { control, register, setFocus } = useFormContext<PositionsValues>();
  const { errors } = useFormState({ control });
  const { fields, append, remove } = useFieldArray({ control, name: 'positions' });
  const positions = useWatch({ control, name: 'positions' });
  const [separatePay, setSeparatePay] = useState(false);
  // A draft or a stored production may come with pay that differs.
  if (!separatePay && !haveSamePay(positions)) setSeparatePay(true);
  const chosen = positions.map(({ role }) => role);
  const allFilled = chosen.every(Boolean);
  const whenMissing = fields.length === 1 ? NO_POSITIONS : 'Vælg en rolle, eller fjern stillingen.';

  function add(): void {
    const pay = (!separatePay && positions[0]?.pay) || blankPosition.pay;
    append({ ...blankPosition, pay: { ...pay } }, { focusName: `positions.${fields.length}.role` });
  }

  function removeAt(index: number): void {
    setFocus(`positions.${index === 0 ? 1 : index - 1}.role`);
    remove(index);
  }

  return (
    <>
      {fields.map(({ id, role: storedRole }, index) => (
        <fieldset key={id} className={styles.position}>
          <legend className="eyebrow">Stilling {index + 1}</legend>
          <SelectField
            label="Rolle"
            hint={appliedFor.includes(storedRole) && 'Stillingen har ansøgninger, så den kan lukkes, men ikke fjernes.'}
            error={fieldMessage(errors.positions?.[index]?.role, whenMissing)}
            {...register(`positions.${index}.role`)}
          >
            {appliedFor.includes(storedRole) ? (
              <option value={storedRole}>{roleLabel(storedRole)}</option>
            ) : (
              <>
                <option value="">Vælg rolle</option>
                <RoleOptions taken={chosen.filter((role) => role !== chosen[index])} />
              </>
            )}
          </SelectField>
          <TextArea
            label="Om stillingen"
            optional
            rows={2}
            error={errors.positions?.[index]?.description?.message}
            {...register(`positions.${index}.description`)}
          />
          <PositionDetails index={index} position={positions[index]} />
          {fields.length > 1 && !appliedFor.includes(storedRole) && (
            <Button variant="quiet" className={styles.remove} onClick={() => removeAt(index)}>
              <Icon name="trash" />
              Fjern stilling<span className="visually-hidden"> {index + 1}</span>
            </Button>
          )}
        </fieldset>
      ))}
      {errors.positions?.type === 'server' && (
        <Notice tone="error" focus>
          {errors.positions.message}
        </Notice>
      )}
      {fields.length < roles.length && (
        <Actions>
          <Button variant="secondary" disabled={!allFilled} onClick={add}>
            <Icon name="plus" />
            {allFilled ? 'Tilføj endnu en stilling' : 'Udfyld nuværende roller først'}
          </Button>
        </Actions>
      )}
      <PositionsPay
        ids={fields.map(({ id }) => id)}
        positions={positions}
        samePay={!separatePay}
        onSamePayChange={(samePay) => setSeparatePay(!samePay)}
      />
    </>
  );
}
