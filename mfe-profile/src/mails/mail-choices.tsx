import type { Reply } from '@filmhold/contracts/calls';
import { mailChoices } from '@filmhold/contracts/mail/mail-choices';
import { Banner } from '@filmhold/ui/banner.tsx';
import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { errorTextWithReason, isUnanswered } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useMutation, useQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { FailureBanner } from '../shared/failure-banner.tsx';
import styles from './mail-choices.module.css';

const queryKey = ['mail-choices'];
const UNANSWERED = 'Vi fik intet svar, så vi ved ikke, om dit valg er gemt. Prøv igen.';

const labels: Record<string, string> = mailChoices;

interface Change {
  choice: string;
  wanted: boolean;
}

export function MailChoices(): ReactNode {
  const queryClient = useQueryClient();
  const { data, isError, refetch } = useQuery({
    queryKey,
    queryFn: ({ signal }) => call('GET /api/mail-choices', { signal }),
  });
  const [unsaved, setUnsaved] = useState<Change[]>([]);
  const [failure, setFailure] = useState<string>();
  const save = useMutation({
    // One at a time, so that quick clicks reach the server in their order.
    scope: { id: 'mail-choices' },
    mutationFn: ({ choice, wanted }: Change) => call('PUT /api/mail-choices', { body: { [choice]: wanted } }),
    async onSuccess(reply) {
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData<Reply<'GET /api/mail-choices'>>(queryKey, reply);
    },
    onError(error) {
      setFailure(isUnanswered(error) ? UNANSWERED : errorTextWithReason(error, 'Dit valg blev ikke gemt.'));
      void queryClient.invalidateQueries({ queryKey });
    },
    onSettled: (_reply, _error, change) => setUnsaved((changes) => changes.filter((each) => each !== change)),
  });

  function choose(change: Change): void {
    setFailure(undefined);
    setUnsaved([...unsaved, change]);
    save.mutate(change);
  }

  if (!data) return isError ? <ErrorState title="Kunne ikke hente dine valg." onRetry={refetch} /> : <Loading />;
  return (
    <>
      <fieldset className={styles.choices}>
        <legend>Send mig en mail om</legend>
        {Object.entries({ ...data.choices, ...data.bookingChoices }).map(([choice, wanted]) => (
          <CheckboxField
            key={choice}
            label={labels[choice] ?? choice}
            hint={
              choice === 'crewNotices' ? 'Slår du dem fra, kan produktionen se det og selv give dig besked.' : undefined
            }
            checked={unsaved.findLast((change) => change.choice === choice)?.wanted ?? wanted}
            onChange={({ target }) => choose({ choice, wanted: target.checked })}
          />
        ))}
      </fieldset>
      {failure ? (
        <FailureBanner>{failure}</FailureBanner>
      ) : (
        save.isSuccess && <Banner tone="success">Dit valg er gemt.</Banner>
      )}
    </>
  );
}
