import type { Day } from '@filmhold/contracts/common/days';
import { DayPicker } from '@filmhold/ui/day-picker.tsx';
import type { ReactNode } from 'react';

export default function FreeDays(props: { days: Day[]; onChange: (days: Day[]) => void }): ReactNode {
  return <DayPicker label="Skal være ledig disse dage" fromToday {...props} />;
}
