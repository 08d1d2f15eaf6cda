import type { OwnApplication } from '@filmhold/contracts/production/calls/applications';
import { ConfirmDialog } from '@filmhold/ui/confirm-dialog.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { discardDraft, readDraft, saveDraft } from '@filmhold/web-kit/drafts.ts';
import { type ReactNode, useState } from 'react';
import { useOwnOffers } from '../../api/offers.ts';
import { orAlreadyGone } from '../../api/or-already-gone.ts';
import { useOneClickChange } from '../../api/use-change.ts';
import styles from './jobs.module.css';

interface Props {
  application: OwnApplication;
  onWithdrawn: (outcome: string) => void;
  onClose: () => void;
}

const wording = {
  waiting: {
    title: 'Vil du trække din ansøgning tilbage?',
    warning: 'Ansøgningen bliver slettet. Du kan søge igen, så længe stillingen er ledig.',
    confirm: 'Træk ansøgningen tilbage',
    done: 'Din ansøgning er trukket tilbage.',
  },
  hired: {
    title: 'Vil du melde fra?',
    warning: 'Du er hyret. Producenten får besked med det samme, og din plads kan gå til en anden.',
    confirm: 'Meld fra',
    done: 'Du har meldt fra, og producenten får besked.',
  },
};

export function WithdrawDialog({ application, onWithdrawn, onClose }: Props): ReactNode {
  const { _id, status, positionLabel, productionTitle } = application;
  const { title, warning, confirm, done } = wording[status === 'hired' || status === 'withdrawn' ? 'hired' : 'waiting'];
  const hasOffer = useOwnOffers().data?.offers.some(
    (offer) =>
      offer.status === 'open' && offer.productionId === application.productionId && offer.role === application.position,
  );
  const draftKey = `withdraw:${_id}`;
  const [message, setMessage] = useState(() => readDraft<string>(draftKey) ?? '');
  const { run, busy, failure } = useOneClickChange({
    failed: 'Kunne ikke trække ansøgningen tilbage.',
    send: () => orAlreadyGone(call('DELETE /api/applications/:id', { params: { id: _id }, body: { message } }), done),
    onDone() {
      discardDraft(draftKey);
      onClose();
      onWithdrawn(done);
    },
  });
  return (
    <ConfirmDialog title={title} confirmLabel={confirm} busy={busy} error={failure} onConfirm={run} onClose={onClose}>
      <p className="user-text">
        <strong>
          {positionLabel} på „{productionTitle}“
        </strong>
      </p>
      <p>{warning}</p>
      {(application.terms?.days.length ?? 0) > 1 && (
        <p>Er det kun enkelte dage, du ikke kan, så vælg „Meld fravær“ i stedet.</p>
      )}
      {hasOffer && <p>Du siger samtidig nej til produktionens tilbud om stillingen.</p>}
      {status === 'hired' && !application.blocked && (
        <TextArea
          label="Et ord til produktionen"
          optional
          rows={3}
          className={styles.word}
          value={message}
          onChange={({ target }) => {
            setMessage(target.value);
            saveDraft(draftKey, target.value);
          }}
        />
      )}
    </ConfirmDialog>
  );
}
