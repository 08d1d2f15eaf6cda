import { hiresBody, oneHire } from '@filmhold/contracts/production/inputs/applications';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Button } from '@filmhold/ui/button.tsx';
import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { type ReactNode, useState } from 'react';
import { useController } from 'react-hook-form';
import * as z from 'zod';
import { type Candidate, useShortlist } from '../../api/applicants.ts';
import { useCrew } from '../../api/crew.ts';
import { roomIn } from '../../model/room.ts';
import { countIn, hasVacancy, nameOf, positionName } from '../../model/staffing.ts';
import { formatCount } from '../../model/wording.ts';
import { ChangeDialog, type DialogHandlers } from '../dialogs/change-dialog.tsx';
import { MessageField, useSuggestedMessage } from '../dialogs/message-field.tsx';
import { useSeenTerms } from '../dialogs/use-seen-version.tsx';
import { CHOOSE_DAYS, termsToHireOn } from '../terms/suggested-terms.ts';
import { HireTerms } from './hire-terms.tsx';

interface Props extends DialogHandlers {
  production: Production;
}

export function HireShortlistButton({ production, onDone }: Omit<Props, 'onClose'>): ReactNode {
  const [open, setOpen] = useState(false);
  const count = countIn(production.positions.filter(hasVacancy), 'udvalgt');
  return (
    <>
      {count > 1 && (
        <Button fit variant="secondary" onClick={() => setOpen(true)}>
          Hyr flere på én gang ({formatCount(count, 'favorit', 'favoritter')})
        </Button>
      )}
      {open && <Loader production={production} onDone={onDone} onClose={() => setOpen(false)} />}
    </>
  );
}

function Loader(props: Props): ReactNode {
  const { data, isPending, refetch } = useShortlist(props.production);
  if (data) return <HireDialog {...props} candidates={data} />;
  return (
    <Dialog title="Hyr flere på én gang" onClose={props.onClose}>
      {isPending ? <Loading /> : <ErrorState title="Kunne ikke hente favoritterne." onRetry={() => void refetch()} />}
    </Dialog>
  );
}

const schema = hiresBody
  .extend({
    hires: z.array(
      oneHire
        .extend({ chosen: z.boolean() })
        .refine(({ chosen, days }) => !chosen || days, { path: ['days'], message: CHOOSE_DAYS }),
    ),
  })
  .transform(({ hires, message }) => ({ hires: hires.filter(({ chosen }) => chosen), message }));

function HireDialog({ production, candidates, ...handlers }: Props & { candidates: Candidate[] }): ReactNode {
  const { id } = production;
  const { data: crew = [] } = useCrew(production);
  const { version, news } = useSeenTerms(
    production,
    candidates.map(({ position }) => position.role),
  );
  const [hires] = useState(() =>
    candidates.map(({ position, application, fits }) => ({
      applicationId: application._id,
      expectedStatus: 'shortlisted' as const,
      chosen: fits,
      ...termsToHireOn({ production, position }, application, roomIn(production, position, crew)),
    })),
  );
  return (
    <ChangeDialog
      {...handlers}
      title="Hyr flere på én gang"
      consequence="Hver får en mail med sine vilkår, og I får en samtale."
      submitLabel="Hyr og send besked"
      failed="Ingen blev hyret."
      schema={schema}
      defaultValues={{ hires, message: useSuggestedMessage('hired') }}
      draftKey={`hire-several:${id}`}
      draftBase={hires}
      changes={news}
      send={(typed, attempts) =>
        call('POST /api/production/:id/hires', { params: { id }, body: { ...typed, version }, attempts })
      }
    >
      {candidates.map((candidate, index) => (
        <CandidateFields key={candidate.application._id} production={production} index={index} {...candidate} />
      ))}
      <MessageField label="Besked til dem alle" />
    </ChangeDialog>
  );
}

function CandidateFields(props: Candidate & { production: Production; index: number }): ReactNode {
  const { production, position, application, index } = props;
  const prefix = `hires.${index}.`;
  const { field } = useController<Record<string, boolean>>({ name: `${prefix}chosen` });
  return (
    <fieldset aria-label={nameOf(application)} className="stack">
      <CheckboxField
        label={`${nameOf(application)}, ${positionName(position)}`}
        checked={field.value}
        onChange={({ target }) => field.onChange(target.checked)}
      />
      {field.value && (
        <HireTerms production={production} position={position} application={application} prefix={prefix} />
      )}
    </fieldset>
  );
}
