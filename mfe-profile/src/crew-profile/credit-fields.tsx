import type { OwnProfile } from '@filmhold/contracts/production/calls/profiles';
import * as maxCount from '@filmhold/contracts/production/max-count';
import { roleLabel, roles } from '@filmhold/contracts/production/roles';
import { Button } from '@filmhold/ui/button.tsx';
import { ChoiceList } from '@filmhold/ui/choice-list.tsx';
import { FormRow } from '@filmhold/ui/form.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { useFields } from '@filmhold/web-kit/form.ts';
import { type ReactNode, useId } from 'react';
import { useController, useFieldArray, useFormContext } from 'react-hook-form';
import styles from './profile-form.module.css';
import type { ProfileValues } from './profile-values.ts';

export function CreditFields({ confirmed }: { confirmed: OwnProfile['confirmedCredits'] }): ReactNode {
  const { control } = useFormContext<ProfileValues>();
  const field = useFields<ProfileValues>();
  const { fields, append, remove } = useFieldArray({ control, name: 'ownCredits' });
  const hidden = useController({ control, name: 'hiddenCredits' }).field;
  const rolesId = useId();
  const ids = confirmed.map(({ creditId }) => creditId);
  const except = (left: string[], all = ids): string[] => all.filter((id) => !left.includes(id));
  return (
    <>
      {confirmed.length > 0 ? (
        <ChoiceList
          label="Bekræftede credits, der står på siden"
          options={confirmed.map(({ creditId, title, role, year }) => ({
            value: creditId,
            label: title,
            hint: `${roleLabel(role)}, ${year}`,
          }))}
          chosen={except(hidden.value)}
          // One that is out of sight for now stays hidden.
          onChange={(shown) => hidden.onChange([...except(ids, hidden.value), ...except(shown)])}
        />
      ) : (
        <p>Når du har arbejdet på en produktion fra Filmhold, kommer den på din side som en bekræftet credit.</p>
      )}
      <datalist id={rolesId}>
        {roles.map(({ id, label }) => (
          <option key={id}>{label}</option>
        ))}
      </datalist>
      {fields.map(({ id }, index) => (
        <fieldset key={id} aria-label={`Credit ${index + 1}`} className={styles.credit}>
          <FormRow>
            <TextField label="Titel" {...field(`ownCredits.${index}.title`)} />
            <TextField label="Fag" list={rolesId} {...field(`ownCredits.${index}.role`)} />
            <TextField label="År" inputMode="numeric" {...field(`ownCredits.${index}.year`)} />
          </FormRow>
          <Button variant="quiet" onClick={() => remove(index)}>
            Fjern
          </Button>
        </fieldset>
      ))}
      {fields.length < maxCount.ownCredits && (
        <Button fit variant="secondary" onClick={() => append({ title: '', role: '', year: '' })} icon="plus">
          Tilføj en credit
        </Button>
      )}
    </>
  );
}
