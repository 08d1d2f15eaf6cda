import { Button } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useLeaveAsVisitor } from '@filmhold/web-kit/current-user.ts';
import { type ReactNode, useState } from 'react';
import styles from './own-data.module.css';
import { PasswordDialog } from './password-dialog.tsx';

export function DeleteAccount(): ReactNode {
  const [asks, setAsks] = useState(false);
  const leave = useLeaveAsVisitor();

  async function deleteAccount(password: string): Promise<void> {
    await call('DELETE /api/account', { body: { password } });
    await leave('/profil/slettet', { replace: true, state: { deleted: true } });
  }

  return (
    <section className={styles.part}>
      <h2>Slet din profil</h2>
      <p>Vi sletter din profil og alt, hvad du har lagt op. Hent dine data først, hvis du vil beholde noget.</p>
      <Actions>
        <Button variant="secondary" onClick={() => setAsks(true)}>
          Slet min profil
        </Button>
      </Actions>
      {asks && (
        <PasswordDialog
          title="Slet din profil for altid?"
          submitLabel="Slet for altid"
          danger
          failed="Kunne ikke slette din profil."
          submit={deleteAccount}
          onClose={() => setAsks(false)}
        >
          <ul>
            <li>Dine produktioner slettes, også dem, du deler med en kollega. Ansøgere, der venter, får besked.</li>
            <li>Dine ansøgninger, CV’er, billeder og jobagenter slettes. Er du hyret, bliver din plads ledig.</li>
            <li>I andres samtaler står du som »Ukendt bruger«, og dine beskeder mister deres tekst.</li>
          </ul>
          <strong>Det kan ikke fortrydes.</strong>
        </PasswordDialog>
      )}
    </section>
  );
}
