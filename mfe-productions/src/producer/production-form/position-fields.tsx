import { roles } from '@filmhold/contracts/production/roles';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { type ReactNode, useState } from 'react';
import { useFieldArray, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { Toolbar, ToolButton } from '../../components/toolbar.tsx';
import { blankPosition, type PositionsValues, type PositionValues } from './form-values.ts';
import { PositionRow } from './position-row.tsx';
import { haveSamePay, PositionsPay } from './positions-pay.tsx';
import { RolePicker } from './role-picker.tsx';

export function PositionFields({ appliedFor }: { appliedFor: string[] }): ReactNode {
  const { control, setFocus, setValue } = useFormContext<PositionsValues>();
  const { errors, isSubmitted } = useFormState({ control });
  const { fields, append, remove } = useFieldArray({ control, name: 'positions' });
  const watched = useWatch({ control, name: 'positions' });
  // The watched values follow a change of the list one render later.
  const positions = watched.length === fields.length ? watched : fields;
  const [isPicking, setIsPicking] = useState(false);
  const [separatePay, setSeparatePay] = useState(false);
  // A draft or a stored production may have different pay for different positions.
  if (!separatePay && !haveSamePay(positions)) setSeparatePay(true);
  const samePay = !separatePay || fields.length === 1;
  const chosen = positions.map(({ role }) => role);
  const allFilled = chosen.every(Boolean);

  function newPosition(role: string): PositionValues {
    return { ...blankPosition, role, pay: { ...((!separatePay && positions[0]?.pay) || blankPosition.pay) } };
  }

  /** A row that has no role yet takes one of the new roles, and keeps what else is typed in it. */
  function addSeveral(picked: string[]): void {
    const left = [...picked];
    for (const [index, role] of chosen.entries()) {
      if (!role) setValue(`positions.${index}.role`, left.shift() ?? '', { shouldValidate: isSubmitted });
    }
    append(left.map(newPosition), { shouldFocus: false });
    setIsPicking(false);
  }

  function removeAt(index: number): void {
    setFocus(`positions.${index === 0 ? 1 : index - 1}.role`);
    remove(index);
  }

  const canAdd = fields.length < roles.length;
  return (
    <>
      <div>
        {fields.map(({ id, role }, index) => (
          <PositionRow
            key={id}
            index={index}
            chosen={chosen}
            lockedRole={appliedFor.includes(role) ? role : undefined}
            hasOwnPay={!samePay}
            onRemove={() => removeAt(index)}
          />
        ))}
      </div>
      {errors.positions?.type === 'server' && (
        <Banner tone="error" focus>
          {errors.positions.message}
        </Banner>
      )}
      {(canAdd || !allFilled) && (
        <div className="cluster">
          {canAdd && (
            <Button
              variant="secondary"
              disabled={!allFilled}
              onClick={() => append(newPosition(''), { focusName: `positions.${fields.length}.role` })}
              icon="plus"
            >
              {allFilled ? 'Tilføj endnu en stilling' : 'Udfyld nuværende roller først'}
            </Button>
          )}
          <Toolbar>
            <ToolButton onClick={() => setIsPicking(true)}>Vælg flere på én gang</ToolButton>
          </Toolbar>
        </div>
      )}
      {isPicking && <RolePicker taken={chosen} onPick={addSeveral} onClose={() => setIsPicking(false)} />}
      <PositionsPay
        ids={fields.map(({ id }) => id)}
        samePay={samePay}
        onSamePayChange={(same) => setSeparatePay(!same)}
      />
    </>
  );
}
