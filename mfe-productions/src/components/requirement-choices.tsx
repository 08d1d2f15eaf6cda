import { type Requirement, requirements } from '@filmhold/contracts/production/labels';
import { ChoiceList } from '@filmhold/ui/choice-list.tsx';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';

interface Props {
  name: string;
  label: string;
  among: Requirement[];
}

/** Lets the user tick some of these requirements. The form stores no ticks as null. */
export function RequirementChoices({ name, label, among }: Props): ReactNode {
  const { field } = useController<Record<string, Requirement[] | null>>({ name });
  return (
    <ChoiceList
      compact
      label={label}
      options={among.map((value) => ({ value, label: requirements[value] }))}
      chosen={field.value ?? []}
      onChange={(chosen) => field.onChange(chosen.length > 0 ? chosen : null)}
    />
  );
}
