import { NO_POSITIONS } from '@filmhold/contracts/production/inputs/production';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { Button } from '@filmhold/ui/button.tsx';
import { RoleOptions } from '@filmhold/ui/role-options.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { type ReactNode, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { PayFields } from '../terms/pay-fields.tsx';
import type { PositionsValues } from './form-values.ts';
import { PositionDetails } from './position-details.tsx';
import styles from './position-fields.module.css';
import { useRequiredFields } from './required-field-errors.ts';

/** In a longer list, a row without a description folds that field away too. */
const SHORT_LIST = 3;

interface Props {
  index: number;
  /** The role that is chosen in each row, or '' for none. */
  chosen: string[];
  /** A position that has applications keeps its role and cannot be removed. */
  lockedRole: string | undefined;
  hasOwnPay: boolean;
  onRemove: () => void;
}

export function PositionRow({ index, chosen, lockedRole, hasOwnPay, onRemove }: Props): ReactNode {
  const field = useRequiredFields<PositionsValues>();
  const isAlone = chosen.length === 1;
  const { getValues } = useFormContext<PositionsValues>();
  const [foldsDescription] = useState(chosen.length > SHORT_LIST && !getValues(`positions.${index}.description`));
  const description = <TextArea label="Om stillingen" optional rows={2} {...field(`positions.${index}.description`)} />;
  const taken = chosen.filter((role) => role !== chosen[index]);
  return (
    <fieldset className={styles.position}>
      <legend className="visually-hidden">Stilling {index + 1}</legend>
      <div className={styles.line}>
        <SelectField
          label="Stilling"
          hideLabel={index > 0}
          hint={lockedRole && 'Stillingen har ansøgninger, så den kan lukkes, men ikke fjernes.'}
          {...field(`positions.${index}.role`, isAlone ? NO_POSITIONS : 'Vælg en stilling, eller fjern linjen.')}
        >
          {lockedRole ? (
            <option value={lockedRole}>{roleLabel(lockedRole)}</option>
          ) : (
            <>
              <option value="">Vælg stilling</option>
              <RoleOptions taken={taken} />
            </>
          )}
        </SelectField>
        {!isAlone && !lockedRole && (
          <Button
            variant="quiet"
            className={styles.remove}
            aria-label={`Fjern stilling ${index + 1}`}
            onClick={onRemove}
            icon="trash"
          />
        )}
      </div>
      {hasOwnPay && <PayFields name={`positions.${index}.pay`} />}
      {!foldsDescription && description}
      <PositionDetails index={index} description={foldsDescription && description} />
    </fieldset>
  );
}
