import { formatDay } from '@filmhold/contracts/common/days';
import { reopenBody } from '@filmhold/contracts/production/inputs/managing';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { call } from '@filmhold/web-kit/api.ts';
import type { ReactNode } from 'react';
import { blankIfPassed } from '../../model/has-passed.ts';
import { positionName } from '../../model/staffing.ts';
import { DayField } from '../day-field.tsx';
import { ChangeDialog } from '../dialogs/change-dialog.tsx';
import { useSeenVersion } from '../dialogs/use-seen-version.tsx';
import type { PositionOrProductionProps } from './close-dialog.tsx';
import { LogReasonField, withReason } from './reason-field.tsx';

const describeDeadline = ({ deadline }: Production): string =>
  deadline ? `Ansøgningsfristen er nu ${formatDay(deadline)}.` : 'Ansøgningsfristen er fjernet.';

export function ReopenDialog({ production, position, ...handlers }: PositionOrProductionProps): ReactNode {
  const { id, title, deadline } = production;
  const subject = position ? positionName(position) : `„${title}“`;
  const { version, news } = useSeenVersion(production, describeDeadline, { deadline: blankIfPassed(deadline) });
  return (
    <ChangeDialog
      {...handlers}
      title={`Vil du slå ${subject} op igen?`}
      consequence={
        !production.listed
          ? 'I kan sende tilbud igen. Produktionen bliver ikke offentlig.'
          : 'Opslaget kommer øverst på listen, og jobagenterne får besked. Det sker højst én gang i døgnet.'
      }
      submitLabel={position ? 'Genåbn stillingen' : 'Genåbn produktionen'}
      failed={`Kunne ikke genåbne ${subject}.`}
      schema={withReason(reopenBody, production)}
      defaultValues={{ role: position?.role, deadline: blankIfPassed(deadline), reason: '' }}
      changes={news}
      send={(typed) => call('POST /api/production/:id/reopen', { params: { id }, body: { ...typed, version } })}
    >
      <DayField name="deadline" label="Ny ansøgningsfrist" hint="Gælder hele produktionen, dagen ud." />
      {production.isAdminCreated && <LogReasonField />}
    </ChangeDialog>
  );
}
