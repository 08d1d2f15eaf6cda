import { idsOf } from '@filmhold/contracts/common/labels';
import { requirements } from '@filmhold/contracts/production/labels';
import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import { FormRow } from '@filmhold/ui/form.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { useFields } from '@filmhold/web-kit/form.ts';
import type { ReactNode } from 'react';
import { RequirementChoices } from '../../components/requirement-choices.tsx';
import { FormFold } from './form-fold.tsx';
import { blankDetails, type PositionsValues } from './form-values.ts';
import { PositionDays } from './position-days.tsx';

/** `description` is given when that field is folded away too. */
export function PositionDetails({ index, description }: { index: number; description: ReactNode }): ReactNode {
  const field = useFields<PositionsValues>();
  const prefix = `positions.${index}.` as const;
  return (
    <FormFold
      label="Detaljer: antal, egne dage og krav"
      blank={description ? { ...blankDetails, description: '' } : blankDetails}
      prefix={prefix}
    >
      {description}
      <FormRow>
        <TextField label="Antal" optional inputMode="numeric" placeholder="1" {...field(`${prefix}count`)} />
        <TextField label="Betegnelse" optional placeholder="Fx 2. AD" {...field(`${prefix}title`)} />
      </FormRow>
      <PositionDays index={index} />
      <div>
        <CheckboxField label="Kan løses hjemmefra" {...field(`${prefix}remote`)} />
        <CheckboxField label="Ingen erfaring krævet" {...field(`${prefix}trainee`)} />
      </div>
      <div>
        <RequirementChoices name={`${prefix}requires`} label="Stillingen kræver" among={idsOf(requirements)} />
        <p className="side-text">Alle kan stadig søge. Ansøgerne sætter selv kryds ved det, de har.</p>
      </div>
    </FormFold>
  );
}
