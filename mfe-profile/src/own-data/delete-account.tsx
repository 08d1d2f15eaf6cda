import { Button } from '@filmhold/ui/button.tsx';
import { type ReactNode, useState } from 'react';
import { PasswordDialog } from '../shared/password-dialog.tsx';
import { deletionFailureText, DeletionStatus } from './deletion-status.tsx';
import styles from './own-data.module.css';
import type { Deletion } from './use-deletion.ts';

export function DeleteAccount({ userId, deletion }: { userId: string; deletion: Deletion }): ReactNode {
  const [asks, setAsks] = useState(false);
  return (
    <section className={styles.part}>
      <h2 className="subheading">Slet din profil</h2>
      <p className="muted">
        Vi sletter din profil og alt, hvad du har lagt op. Hent dine data først, hvis du vil beholde noget.
      </p>
      <Button fit variant="secondary" busy={deletion.isPending} onClick={() => setAsks(true)}>
        Slet min profil
      </Button>
      {!asks && <DeletionStatus deletion={deletion} />}
      {asks && (
        <PasswordDialog
          title="Slet din profil for altid?"
          submitLabel="Slet for altid"
          danger
          failureText={deletionFailureText}
          submit={(password, code) => deletion.mutateAsync({ userId, password, code })}
          onClose={() => setAsks(false)}
        >
          <ul>
            <li>Dine produktioner slettes, også dem, du deler med en kollega. Ansøgere, der venter, får besked.</li>
            <li>De credits, dine produktioner har givet, bliver hos holdet, men uden dit navn.</li>
            <li>Dine ansøgninger, CV’er, billeder og jobagenter slettes. Er du hyret, bliver din plads ledig.</li>
            <li>I andres samtaler står du som „Ukendt bruger“, og dine beskeder mister deres tekst.</li>
          </ul>
          <strong>Det kan ikke fortrydes.</strong>
        </PasswordDialog>
      )}
    </section>
  );
}
