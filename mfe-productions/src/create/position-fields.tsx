import { NO_POSITIONS } from '@filmhold/contracts/calls/production-input';
import { roles } from '@filmhold/contracts/roles';
import { Button } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import type { ReactNode } from 'react';
import { useFieldArray, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { RoleOptions } from '../catalogue/role-options.tsx';
import { fieldMessage } from './missing-input.ts';
import styles from './position-fields.module.css';
import { blankPosition, type ProductionValues } from './publishing.ts';

export function PositionFields(): ReactNode {
  const { control, register, setFocus } = useFormContext<ProductionValues>();
  const { errors } = useFormState({ control });
  const { fields, append, remove } = useFieldArray({ control, name: 'positions' });
  const chosen = useWatch({ control, name: 'positions' }).map(({ role }) => role);
  const allFilled = chosen.every(Boolean);
  const whenMissing = fields.length === 1 ? NO_POSITIONS : 'Vælg en rolle, eller fjern stillingen.';

  function removeAt(index: number): void {
    setFocus(`positions.${index === 0 ? 1 : index - 1}.role`);
    remove(index);
  }

  return (
    <>
      {fields.map(({ id }, index) => (
        <fieldset key={id} className={styles.position}>
          <legend className="eyebrow">Stilling {index + 1}</legend>
          <SelectField
            label="Rolle"
            error={fieldMessage(errors.positions?.[index]?.role, whenMissing)}
            {...register(`positions.${index}.role`)}
          >
            <option value="">Vælg rolle</option>
            <RoleOptions taken={chosen.filter((role) => role !== chosen[index])} />
          </SelectField>
          <TextArea
            label="Om stillingen"
            optional
            rows={2}
            error={errors.positions?.[index]?.description?.message}
            {...register(`positions.${index}.description`)}
          />
          {fields.length > 1 && (
            <Button variant="quiet" className={styles.remove} onClick={() => removeAt(index)}>
              <Icon name="trash" />
              Fjern stilling<span className="visually-hidden"> {index + 1}</span>
            </Button>
          )}
        </fieldset>
      ))}
      {fields.length < roles.length && (
        <Actions>
          <Button variant="secondary" disabled={!allFilled} onClick={() => append(blankPosition)}>
            <Icon name="plus" />
            {allFilled ? 'Tilføj endnu en stilling' : 'Udfyld nuværende roller først'}
          </Button>
        </Actions>
      )}
    </>
  );
}
