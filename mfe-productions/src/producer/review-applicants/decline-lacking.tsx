import type { Body } from '@filmhold/contracts/calls';
import { declineLackingBody } from '@filmhold/contracts/production/inputs/applications';
import * as maxCount from '@filmhold/contracts/production/max-count';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { type ReactNode, useState } from 'react';
import type { Listed } from '../../api/applicants.ts';
import { useProductionOffers } from '../../api/offers.ts';
import { canBeWrittenTo, nameOf, type Position, positionName, type PositionScope } from '../../model/staffing.ts';
import { formatCount } from '../../model/wording.ts';
import { ChangeDialog, type DialogHandlers } from '../dialogs/change-dialog.tsx';
import { MessageField, useSuggestedMessage } from '../dialogs/message-field.tsx';
import { countApplicants } from '../open-close/close-dialog.tsx';

const MAX_NAMES = 10;
const messageBody = declineLackingBody.pick({ message: true });

type Declines = Body<'POST /api/production/:id/decline-lacking'>['declines'];

function declinesAmong(found: Listed[], { applications }: Position): Declines {
  // `note` is missing when a colleague sees their own application, which they may not decide on.
  const ownId = applications.find(({ note }) => note === undefined)?._id;
  return found
    .flatMap(({ _id, status }) =>
      _id !== ownId && (status === 'received' || status === 'shortlisted')
        ? { applicationId: _id, expectedStatus: status }
        : [],
    )
    .slice(0, maxCount.declinesAtOnce);
}

interface Props extends PositionScope {
  /** The list has found that these applicants lack a requirement. */
  found: Listed[];
  onDeclined: () => void;
}

/** Declines those in the list who wait for an answer. Who they are is fixed when the button is pressed. */
export function DeclineLacking({ found, onDeclined, ...scope }: Props): ReactNode {
  const [outcome, showOutcome] = useOutcome();
  const [chosen, setChosen] = useState<Declines>();
  const declines = declinesAmong(found, scope.position);

  function onDone(confirmation: string): void {
    showOutcome(confirmation);
    onDeclined();
  }

  return (
    <>
      {outcome}
      {declines.length > 0 && (
        <Actions>
          <Button variant="secondary" onClick={() => setChosen(declines)}>
            Afslag til de viste ({declines.length})
          </Button>
        </Actions>
      )}
      {chosen && <Confirm {...scope} declines={chosen} onDone={onDone} onClose={() => setChosen(undefined)} />}
    </>
  );
}

function Confirm(props: PositionScope & DialogHandlers & { declines: Declines }): ReactNode {
  const { production, position, declines, ...handlers } = props;
  const { id } = production;
  const message = useSuggestedMessage('declined');
  const ids = new Set(declines.map(({ applicationId }) => applicationId));
  const fetched = position.applications.filter(({ _id }) => ids.has(_id));
  const names = fetched.slice(0, MAX_NAMES).map(nameOf);
  const others = ids.size > names.length ? ` og ${formatCount(ids.size - names.length, 'anden', 'andre')}` : '';
  const hasOffers = useProductionOffers(production).data?.some(
    ({ role, status, userId }) =>
      role === position.role && status === 'open' && fetched.some((each) => each.userId === userId),
  );
  const shortlisted = declines.filter(({ expectedStatus }) => expectedStatus === 'shortlisted').length;
  const consequence = [
    `${countApplicants(ids.size, shortlisted)} har svaret nej til et krav og får et afslag på mail: ${names.join(', ')}${others}.`,
    hasOffers && 'Åbne tilbud til dem bortfalder.',
    'Du kan fortryde et afslag senere.',
  ];
  return (
    <ChangeDialog
      {...handlers}
      title={`Afslag til de viste: ${positionName(position)}`}
      consequence={consequence.filter(Boolean).join(' ')}
      submitLabel="Send afslag"
      failed="Kunne ikke sende afslagene."
      schema={messageBody}
      defaultValues={{ message }}
      draftKey={`decline-lacking:${id}:${position.role}`}
      send={(typed) =>
        call('POST /api/production/:id/decline-lacking', { params: { id }, body: { ...typed, declines } })
      }
    >
      {(fetched.length < ids.size || fetched.some(canBeWrittenTo)) && <MessageField label="Besked til dem" />}
    </ChangeDialog>
  );
}
