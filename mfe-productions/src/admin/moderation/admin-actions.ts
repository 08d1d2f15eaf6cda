import type { Report } from '@filmhold/contracts/production/calls/reports';
import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';
import { call } from '@filmhold/web-kit/api.ts';

/** An action that an admin takes and must give a reason for. */
export interface AdminAction {
  /** The label is used on the button that starts the action and on the one that confirms it. */
  label: string;
  subject: string;
  consequence: string;
  irreversible?: boolean;
  perform: (reason: string) => Promise<{ message: string }>;
}

const REMOVAL =
  'Opslaget, dets ansøgninger og holdets credits slettes for altid. Producenten og alle, der har anmeldt det, får din begrundelse på mail.';

export function reportActions({ _id, productionTitle: subject }: Report): AdminAction[] {
  const decide =
    (action: 'remove' | 'dismiss'): AdminAction['perform'] =>
    (reason) =>
      call('POST /api/admin/reports/:id/decision', { params: { id: _id }, body: { action, reason } });
  return [
    {
      label: 'Afvis anmeldelsen',
      subject,
      consequence: 'Opslaget bliver stående. Anmelderen får din begrundelse på mail.',
      perform: decide('dismiss'),
    },
    {
      label: 'Fjern opslaget',
      subject,
      consequence: REMOVAL,
      irreversible: true,
      perform: decide('remove'),
    },
  ];
}

export function removePosting({ id, title }: ProductionSummary): AdminAction {
  return {
    label: 'Fjern opslaget',
    subject: title,
    consequence: REMOVAL,
    irreversible: true,
    perform: (reason) => call('POST /api/production/:id/remove', { params: { id }, body: { reason } }),
  };
}

export function unfeature({ id, title }: ProductionSummary): AdminAction {
  return {
    label: 'Fjern fremhævning',
    subject: title,
    consequence: 'Opslaget bliver stående på listen, men er ikke længere fremhævet på forsiden.',
    perform: (reason) =>
      call('PUT /api/production/:id/featured', { params: { id }, body: { featuredStatus: false, reason } }),
  };
}

export function closeOrReopen({ id, title, status }: ProductionSummary): AdminAction {
  if (status === 'open') {
    return {
      label: 'Luk opslaget',
      subject: title,
      consequence: 'Opslaget forlader listerne, og producentens kontaktinformation skjules. Du kan genåbne det.',
      perform: (reason) => call('POST /api/production/:id/close', { params: { id }, body: { reason } }),
    };
  }
  return {
    label: 'Genåbn opslaget',
    subject: title,
    consequence:
      'Opslaget kommer på listerne igen, og en udløbet frist fjernes. Uden frist lukker det selv efter 30 dage.',
    perform: (reason) => call('POST /api/production/:id/reopen', { params: { id }, body: { reason } }),
  };
}
