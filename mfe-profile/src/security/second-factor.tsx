import type { SecondFactorSetup } from '@filmhold/contracts/auth/calls/security';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { ProveAddress } from '@filmhold/web-kit/prove-address.tsx';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { PasswordDialog } from '../shared/password-dialog.tsx';
import { SetupForm } from './setup-form.tsx';

const failureText = (error: unknown): string => errorText(error, 'Det lykkedes ikke. Prøv igen.');

export function SecondFactor(): ReactNode {
  const queryClient = useQueryClient();
  const { user } = useCurrentUser();
  const state = useQuery({
    queryKey: ['security', 'second-factor'],
    queryFn: ({ signal }) => call('GET /api/account/second-factor', { signal }),
  });
  const [dialog, setDialog] = useState<'on' | 'off'>();
  const [setup, setSetup] = useState<SecondFactorSetup>();
  const [outcome, showOutcome] = useOutcome();
  const close = (): void => setDialog(undefined);

  async function finish({ message }: { message: string }): Promise<void> {
    const changed = [['security'], sharedQueryKeys.currentUser];
    await Promise.all(changed.map((queryKey) => queryClient.invalidateQueries({ queryKey })));
    close();
    setSetup(undefined);
    showOutcome(message);
  }

  async function begin(password: string): Promise<void> {
    setSetup(await call('POST /api/account/second-factor/setup', { body: { password } }));
    showOutcome(null);
    close();
  }

  const { enabled, required, recoveryCodesLeft } = state.data ?? {};
  return (
    <section className="stack">
      <h2 className="subheading">Totrinslogin</h2>
      {outcome}
      {state.isPending && <Loading />}
      {state.isLoadingError && <ErrorState title="Kunne ikke hente dit totrinslogin." onRetry={state.refetch} />}
      {enabled && (
        <>
          <p>
            Slået til. Du har {recoveryCodesLeft} {recoveryCodesLeft === 1 ? 'reservekode' : 'reservekoder'} tilbage.
            Vil du have nye, eller har du fået ny telefon, så slå det fra og til igen.
          </p>
          <Button fit variant="secondary" onClick={() => setDialog('off')}>
            Slå fra
          </Button>
        </>
      )}
      {enabled === false && required && (
        <Banner tone="warning">Du får først adgang som administrator, når du har slået totrinslogin til.</Banner>
      )}
      {enabled === false && setup && <SetupForm setup={setup} onDone={finish} onCancel={() => setSetup(undefined)} />}
      {enabled === false && !setup && (
        <>
          <p>Log ind med både din kode og en engangskode fra en app på din telefon. Så er din kode alene ikke nok.</p>
          {user?.unproven ? (
            <ProveAddress>Du kan ikke slå totrinslogin til endnu.</ProveAddress>
          ) : (
            <Button fit onClick={() => setDialog('on')}>
              Slå til
            </Button>
          )}
        </>
      )}
      {dialog === 'on' && (
        <PasswordDialog
          title="Slå totrinslogin til"
          submitLabel="Fortsæt"
          failureText={failureText}
          submit={begin}
          onClose={close}
        >
          <p>Bekræft først, at det er dig.</p>
        </PasswordDialog>
      )}
      {dialog === 'off' && (
        <PasswordDialog
          title="Slå totrinslogin fra?"
          submitLabel="Slå fra"
          danger
          failureText={failureText}
          submit={(password, code) =>
            call('DELETE /api/account/second-factor', { body: { password, code } }).then(finish)
          }
          onClose={close}
        >
          <p>Så logger du ind med din kode alene.{required && ' Du har ikke adgang som administrator imens.'}</p>
        </PasswordDialog>
      )}
    </section>
  );
}
