import { Button } from '@filmhold/ui/button.tsx';
import { lazyComponent } from '@filmhold/web-kit/lazy-component.tsx';
import { type ReactNode, useState } from 'react';

const ReportDialog = lazyComponent('report-dialog', () => import('../../components/report-dialog.tsx'));

export function ReportButton({ productionId }: { productionId: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button fit variant="quiet" onClick={() => setOpen(true)} icon="flag">
        Anmeld opslag
      </Button>
      {open && <ReportDialog productionId={productionId} onClose={() => setOpen(false)} />}
    </>
  );
}
