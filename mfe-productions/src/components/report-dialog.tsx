import { reportBody } from '@filmhold/contracts/production/inputs/reports';
import { call } from '@filmhold/web-kit/api.ts';
import { ReportFormDialog } from '@filmhold/web-kit/report-form-dialog.tsx';
import type { ReactNode } from 'react';

interface Props {
  productionId: string;
  /** If given, the report is about this offer from the production. */
  offer?: { offerId: string; token: string | null };
  onClose: () => void;
}

export default function ReportDialog({ productionId, offer, onClose }: Props): ReactNode {
  return (
    <ReportFormDialog
      title={offer ? 'Anmeld tilbud' : 'Anmeld opslag'}
      accused="Producenten"
      schema={reportBody.pick({ reason: true, name: true, email: true })}
      draftKey={`report:${productionId}`}
      send={(values, attempts) => call('POST /api/reports', { body: { ...values, productionId, ...offer }, attempts })}
      onClose={onClose}
    />
  );
}
