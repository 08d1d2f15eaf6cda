import { visibilities, type Visibility } from '@filmhold/contracts/production/labels';
import { regions } from '@filmhold/contracts/production/regions';
import { UrlField } from '@filmhold/ui/address-fields.tsx';
import { ChoiceList } from '@filmhold/ui/choice-list.tsx';
import { RoleOptions } from '@filmhold/ui/role-options.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { PortraitField } from './portrait-field.tsx';
import type { ProfileValues } from './profile-values.ts';

const hints: Record<Visibility, string> = {
  private: 'Du står ikke under Folk.',
  members: 'Du står under Folk, hvor alle med en profil kan finde dig.',
  public: 'Du står under Folk, og siden kan deles og findes på nettet.',
};

/** Each choice brings a field for one more. */
function RoleFields(): ReactNode {
  const { field, fieldState } = useController<ProfileValues, 'roles'>({ name: 'roles' });
  return field.value.slice(0, field.value.findLastIndex(Boolean) + 2).map((own, index) => (
    <SelectField
      key={index}
      label={index === 0 ? 'Dit fag' : `Fag nr. ${index + 1}`}
      blank="Vælg fag"
      optional={index > 0}
      value={own}
      onChange={({ target }) => field.onChange(field.value.with(index, target.value))}
      {...(index === 0 && { ref: field.ref, error: fieldState.error?.message })}
    >
      <RoleOptions taken={field.value.filter((role) => role !== own)} />
    </SelectField>
  ));
}

export function LinkInput({ index, label }: { index: number; label: string }): ReactNode {
  const { field, fieldState } = useController<Record<string, string>>({ name: `links.${index}` });
  return (
    <UrlField
      label={label}

      error={fieldState.error?.message}
      {...field}
    />
  );
}

/** What a first profile needs. */
export function FirstFields(): ReactNode {
  const worksIn = useController<ProfileValues, 'regions'>({ name: 'regions' }).field;
  const visibility = useController<ProfileValues, 'visibility'>({ name: 'visibility' }).field;
  return (
    <>
      <RoleFields />
      <ChoiceList
        compact
        label="Hvor arbejder du? Uden kryds er det hele landet"
        options={regions.map((value) => ({ value, label: value }))}
        chosen={worksIn.value}
        onChange={worksIn.onChange}
      />
      <PortraitField />
      <LinkInput index={0} label="Link til showreel eller hjemmeside" />
      <SelectField label="Hvem må se siden?" options={visibilities} hint={hints[visibility.value]} {...visibility} />
    </>
  );
}
