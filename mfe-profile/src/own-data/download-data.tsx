import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { errorTextWithReason, isRefusal } from '@filmhold/web-kit/api-error.ts';
import { useLogIn } from '@filmhold/web-kit/current-user.ts';
import { useMutation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { FailureBanner } from '../shared/failure-banner.tsx';
import { PasswordDialog } from '../shared/password-dialog.tsx';
import styles from './own-data.module.css';
import { saveExport } from './save-export.ts';

const failureText = (error: unknown): string => errorTextWithReason(error, 'Kunne ikke hente dine data.');

export function DownloadData({ email }: { email: string }): ReactNode {
  const logIn = useLogIn();
  const { mutate, reset, error, isPending, isSuccess } = useMutation({ mutationFn: saveExport });
  const loginIsOld = isRefusal(error, 'reauth_required');

  async function logInAndDownload(password: string, code: string | undefined): Promise<void> {
    await logIn({ email, password, code });
    mutate();
  }

  return (
    <section id="dine-data" className={styles.part}>
      <h2 className="subheading">Dine data</h2>
      <p className="muted">Få alt, hvad vi har gemt om dig, som én ZIP-fil med dine CV’er og billeder.</p>
      <Button fit variant="secondary" busy={isPending} onClick={() => mutate()}>
        Hent mine data
      </Button>
      {isSuccess && <Banner tone="success">Dine data er hentet. Du finder filen under dine overførsler.</Banner>}
      {error && !loginIsOld && <FailureBanner>{failureText(error)}</FailureBanner>}
      {loginIsOld && (
        <PasswordDialog
          title="Bekræft, at det er dig"
          submitLabel="Bekræft og hent"
          failureText={failureText}
          submit={logInAndDownload}
          onClose={reset}
        >
          <p>Det er et stykke tid siden, du loggede ind, så vi beder om din kode igen.</p>
        </PasswordDialog>
      )}
    </section>
  );
}
