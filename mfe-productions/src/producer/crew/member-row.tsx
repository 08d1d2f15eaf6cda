import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { Badge } from '@filmhold/ui/badge.tsx';
import { UserText } from '@filmhold/ui/linked-text.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { type ReactNode, useState } from 'react';
import { orAlreadyGone } from '../../api/or-already-gone.ts';
import { ActionButton } from '../../components/action-button.tsx';
import { Row } from '../../components/rows.tsx';
import { TermsChange, TermsFacts } from '../../components/terms-facts.tsx';
import { Toolbar, ToolButton } from '../../components/toolbar.tsx';
import type { PositionScope } from '../../model/staffing.ts';
import styles from './crew.module.css';
import { PhoneBookingDialog } from './phone-booking-dialog.tsx';
import { TermsDialog } from './terms-dialog.tsx';

interface Props extends PositionScope {
  member: CrewMember;
  onDone: (confirmation: string) => void;
}

function TermsBadge({ member: { userId, proposedTerms, termsAnswer, done } }: Pick<Props, 'member'>): ReactNode {
  if (!userId) return <Badge>Booket på telefon</Badge>;
  if (proposedTerms) return <Badge tone="accent">Har ikke svaret på nye vilkår</Badge>;
  if (done) return <Badge tone="success">Udført</Badge>;
  if (termsAnswer === 'declined') return <Badge tone="ink">Sagde nej til nye vilkår</Badge>;
  return termsAnswer && <Badge tone="success">Sagde ja til nye vilkår</Badge>;
}

/** Shows a crew member as a manager sees them. */
export function MemberRow(props: Props): ReactNode {
  const { production, member, onDone } = props;
  const { _id: id, userId, name, contactinfo, days, pay = null, proposedTerms, proposalId } = member;
  const { user } = useCurrentUser();
  const [editing, setEditing] = useState(false);
  const Editor = userId ? TermsDialog : PhoneBookingDialog;
  const params = { id: production.id, memberId: id };
  const removed = `${name} er fjernet fra holdet.`;
  return (
    <Row
      name={name}
      badges={
        <span className={styles.screenOnly}>
          <TermsBadge member={member} />
        </span>
      }
    >
      {/* The printed list hangs on a wall, and a member was told that only the production sees this. */}
      {contactinfo && (
        <UserText text={contactinfo} className={member.sharesContact === false ? styles.screenOnly : undefined} />
      )}
      <div className={styles.screenOnly}>
        <TermsFacts terms={{ days, pay }} />
        {proposedTerms && <TermsChange from={{ days, pay }} to={proposedTerms} />}
        {member.plannedDays && !proposedTerms && <p>Står stadig på dagene fra før flytningen.</p>}
        {userId !== user?.id && (
          <Toolbar>
            <ToolButton onClick={() => setEditing(true)}>{userId ? 'Foreslå nye vilkår' : 'Ret'}</ToolButton>
            {proposalId && (
              <ActionButton
                variant="quiet"
                failed="Kunne ikke trække forslaget tilbage."
                send={() => call('DELETE /api/applications/:id/terms', { params: { id }, query: { proposalId } })}
                onDone={onDone}
              >
                Træk forslaget tilbage
              </ActionButton>
            )}
            {member.done === false && (
              <ActionButton
                variant="quiet"
                failed="Kunne ikke markere arbejdet."
                question={{
                  title: `Har ${name} gjort sit arbejde færdigt?`,
                  text: 'Så bliver det en bekræftet credit, som står i produktionens ejers navn.',
                  confirmLabel: 'Ja, det er udført',
                }}
                send={() => call('POST /api/applications/:id/done', { params: { id } })}
                onDone={onDone}
              >
                Arbejdet er udført
              </ActionButton>
            )}
            {!userId && (
              <ActionButton
                variant="quiet"
                failed={`Kunne ikke fjerne ${name}.`}
                question={{
                  title: `Vil du fjerne ${name} fra holdet?`,
                  text: 'Pladsen bliver ledig. Vi sender ingen besked, så sig det selv.',
                  confirmLabel: 'Fjern fra holdet',
                }}
                send={() => orAlreadyGone(call('DELETE /api/production/:id/crew/:memberId', { params }), removed)}
                onDone={onDone}
              >
                Fjern
              </ActionButton>
            )}
          </Toolbar>
        )}
      </div>
      {editing && <Editor {...props} onClose={() => setEditing(false)} />}
    </Row>
  );
}
