import { repeatProblems } from '@filmhold/contracts/production/inputs/crew-sheet';
import { describePay, payTypes } from '@filmhold/contracts/production/pay';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { type Plan, positionTerms } from '@filmhold/contracts/production/terms';
import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import { FormRow } from '@filmhold/ui/form.tsx';
import { RoleOptions } from '@filmhold/ui/role-options.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { useFields } from '@filmhold/web-kit/form.ts';
import { type ComponentType, memo, type ReactNode, useState } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { ToolButton } from '../../components/toolbar.tsx';
import { PayFields } from '../terms/pay-fields.tsx';
import { payOf } from '../terms/terms-values.ts';
import styles from './paste-crew.module.css';
import type { RowValues, SheetValues } from './sheet-values.ts';

interface Props {
  production: Plan;
  at: number;
  /** The name is on the crew now, which it may not have been when the list was read. */
  isOnCrew: boolean;
}

const isRepeat = (problem: string): boolean => Object.values(repeatProblems).includes(problem);

/** A fee is the usual kind of pay, so its amount alone keeps the row short. */
function payText(production: Plan, { role, pay }: RowValues): string {
  const own = payOf(pay);
  const posted = positionTerms(production, role).pay;
  const text = describePay(own ?? posted).replace(`${payTypes.fast}, `, '');
  return !own && posted ? `${text} (stillingens)` : text;
}

/** Each row follows its own values, so that a keystroke does not draw 200 rows again. */
export const SheetRow: ComponentType<Props> = memo(Row);

function Row({ production, at, isOnCrew }: Props): ReactNode {
  const row = useWatch<SheetValues, `members.${number}`>({ name: `members.${at}` });
  const { read, chosen, name, role, email, phone } = row;
  const { setValue } = useFormContext<SheetValues>();
  const { errors, isSubmitted } = useFormState<SheetValues>();
  const [wantsOpen, setWantsOpen] = useState<boolean>();
  const hasError = chosen && Boolean(errors.members?.[at]);
  // A row that an error has opened stays open while it is corrected.
  if (hasError && !wantsOpen) setWantsOpen(true);
  // An unknown role is the usual problem, and needs only one field.
  const lacksOnlyRole = !read.role && read.problems.length === 1;
  const isOpen = wantsOpen ?? (read.problems.length > 0 && !lacksOnlyRole && !read.problems.some(isRepeat));
  const problems = chosen && !isOpen ? [] : read.problems.filter((problem) => problem !== repeatProblems.onCrew);
  if (isOnCrew || read.problems.includes(repeatProblems.onCrew)) problems.unshift(repeatProblems.onCrew);

  const label = name.trim() || `Person ${at + 1}`;
  const choose = (value: boolean): void => setValue(`members.${at}.chosen`, value, { shouldValidate: isSubmitted });
  return (
    <li className={styles.row}>
      <CheckboxField label={label} checked={chosen} onChange={({ target }) => choose(target.checked)} />
      <ToolButton
        aria-label={`${isOpen ? 'Skjul' : 'Ret'} ${label}`}
        aria-expanded={isOpen}
        onClick={() => setWantsOpen(!isOpen)}
      >
        {isOpen ? 'Skjul' : 'Ret'}
      </ToolButton>
      <div className={styles.facts}>
        <Line first={role ? roleLabel(role) : 'Ingen stilling'} second={payText(production, row)} />
        {!isOpen && <Line first={email || 'Ingen email'} second={phone} />}
        {problems.map((problem) => (
          <p key={problem} className={chosen && problem !== repeatProblems.onCrew ? undefined : 'error-text'}>
            {problem}
          </p>
        ))}
      </div>
      {(isOpen || lacksOnlyRole) && (
        // Someone who corrects a row wants it added.
        <fieldset aria-label={`Ret ${label}`} className={styles.fields} onChange={() => chosen || choose(true)}>
          {isOpen ? <RowFields at={at} /> : <RoleField at={at} />}
        </fieldset>
      )}
    </li>
  );
}

function Line({ first, second }: { first: string; second: string }): ReactNode {
  return (
    <p>
      {first}
      {second && ' · '}
      <span className={styles.whole}>{second}</span>
    </p>
  );
}

function RoleField({ at }: { at: number }): ReactNode {
  const field = useFields<SheetValues>();
  return (
    <SelectField label="Stilling" blank="Vælg" {...field(`members.${at}.role`)}>
      <RoleOptions />
    </SelectField>
  );
}

function RowFields({ at }: { at: number }): ReactNode {
  const field = useFields<SheetValues>();
  return (
    <>
      <FormRow>
        <TextField label="Navn" autoComplete="off" {...field(`members.${at}.name`)} />
        <RoleField at={at} />
        <TextField label="Email" optional inputMode="email" autoComplete="off" {...field(`members.${at}.email`)} />
        <TextField label="Telefon" optional type="tel" autoComplete="off" {...field(`members.${at}.phone`)} />
      </FormRow>
      <PayFields name={`members.${at}.pay`} />
    </>
  );
}
