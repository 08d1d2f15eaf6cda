import { type Day, dayOf } from '@filmhold/contracts/common/days';
import { DayPicker } from '@filmhold/ui/day-picker.tsx';
import { type ReactNode, useState } from 'react';

export default function FreeDays(props: { days: Day[]; onChange: (days: Day[]) => void }): ReactNode {
  const [today] = useState(() => dayOf(new Date()));
  return <DayPicker label="Skal være ledig disse dage" from={today} {...props} />;
}
