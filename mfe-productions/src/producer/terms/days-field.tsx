import type { Day } from '@filmhold/contracts/common/days';
import { DayPicker } from '@filmhold/ui/day-picker.tsx';
import type { ComponentProps, ReactNode } from 'react';
import { useController } from 'react-hook-form';

type Props = { name: string } & Pick<ComponentProps<typeof DayPicker>, 'label' | 'marked'>;

export function DaysField({ name, ...picker }: Props): ReactNode {
  const { field, fieldState } = useController<Record<string, Day[] | null>>({ name });
  const error = fieldState.error?.message;
  return <DayPicker {...picker} ref={field.ref} days={field.value ?? []} onChange={field.onChange} error={error} />;
}
