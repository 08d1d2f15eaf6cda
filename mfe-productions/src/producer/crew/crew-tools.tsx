import { callUrl } from '@filmhold/contracts/common/call-address';
import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Button, buttonClass } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../components/action-button.tsx';
import { Toolbar, ToolButton, ToolLink } from '../../components/toolbar.tsx';
import { rebookPath } from '../../model/staffing.ts';
import { NoticeDialog } from './notice-dialog.tsx';

interface Props {
  production: Production;
  hasCrew: boolean;
  onDone: (confirmation: string) => void;
}

export function CrewTools({ production, hasCrew, onDone }: Props): ReactNode {
  const { id } = production;
  const [writing, setWriting] = useState(false);
  const quiet = buttonClass({ variant: 'quiet' });
  return (
    <>
      <Actions>
        <Button onClick={() => setWriting(true)} icon="send">
          Skriv til holdet
        </Button>
        <Link to="#beskeder">Hvem har bekræftet?</Link>
      </Actions>
      <Toolbar>
        <ToolLink to={pages.editProduction(id)}>Rediger</ToolLink>
        {hasCrew && (
          <>
            <ToolButton onClick={() => print()}>Udskriv</ToolButton>
            <a href={callUrl('GET /api/production/:id/crew.xlsx', { id })} download className={quiet}>
              Hent til Excel
            </a>
            <a href={callUrl('GET /api/production/:id/crew.csv', { id })} download className={quiet}>
              Hent CSV
            </a>
            <ToolLink to={rebookPath(id)}>Book holdet igen</ToolLink>
          </>
        )}
        {hasCrew && production.management?.creditsWithheld && (
          <ActionButton
            variant="quiet"
            failed="Kunne ikke frigive credits."
            question={{
              title: 'Må holdet vise produktionen som credit?',
              text: 'Titlen og ejerens navn kommer på deres profilsider, når arbejdet er udført. Det kan ikke fortrydes.',
              confirmLabel: 'Frigiv credits',
            }}
            send={() => call('POST /api/production/:id/release-credits', { params: { id } })}
            onDone={onDone}
          >
            Frigiv credits
          </ActionButton>
        )}
      </Toolbar>
      {writing && <NoticeDialog production={production} onDone={onDone} onClose={() => setWriting(false)} />}
    </>
  );
}
