import type { OwnApplication } from '@filmhold/contracts/production/calls/applications';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { describeRequirements } from '@filmhold/contracts/production/labels';
import { formatDate } from '@filmhold/ui/dates.ts';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { Facts, OutboundLink } from '@filmhold/ui/facts.tsx';
import type { ReactNode } from 'react';

/** Shows what the user sent, as an application or as the answer to an offer. */
export function SentDialog({ application, onClose }: { application: OwnApplication; onClose: () => void }): ReactNode {
  const { updatedAt, message, days, has, lacks, contactinfo, resume, resumeFile, link } = application;
  const facts = {
    Sendt: formatDate(updatedAt),
    Besked: message,
    Dage: days && describeDays(days),
    Har: has && describeRequirements(has),
    'Har ikke': lacks && describeRequirements(lacks),
    Kontakt: contactinfo,
    CV: resume && <OutboundLink href={resume}>{resumeFile?.name ?? resume}</OutboundLink>,
    Link: link && <OutboundLink href={link}>{link}</OutboundLink>,
  };
  return (
    <Dialog title="Det, du sendte" onClose={onClose}>
      <Facts facts={facts} />
    </Dialog>
  );
}
