import type { Application } from '@filmhold/contracts/calls/applications';
import type { Production } from '@filmhold/contracts/calls/production-reply';
import { fileIdIn } from '@filmhold/contracts/files';
import { Badge } from '@filmhold/ui/badge.tsx';
import { formatDate } from '@filmhold/ui/dates.ts';
import type { ReactNode } from 'react';
import { Facts, OutboundLink } from '../catalogue/facts.tsx';
import styles from './application-card.module.css';
import { ConversationButton } from './conversation-button.tsx';

interface Props {
  production: Production;
  role: string;
  application: Application;
}

export function ApplicationCard({ production, role, application }: Props): ReactNode {
  const { _id, userId, fname, lname, message, contactinfo, resume, updatedAt, isNew } = application;
  const name = `${fname} ${lname}`;
  return (
    <article aria-label={name} className={styles.card}>
      <header>
        <h4>{name}</h4>
        {isNew && <Badge tone="accent">Ny</Badge>}
        <time dateTime={updatedAt}>{formatDate(updatedAt)}</time>
      </header>
      <p className="user-text">{message}</p>
      <Facts facts={{ Kontakt: contactinfo, CV: resume && <Resume application={application} /> }} />
      <ConversationButton
        application={application}
        subject={{
          applicationId: _id,
          applicantId: userId,
          applicantName: name,
          productionId: production.id,
          productionTitle: production.title,
          position: role,
        }}
      />
    </article>
  );
}

function Resume({ application: { resume, resumeFile } }: { application: Application }): ReactNode {
  const fileId = fileIdIn(resume, 'resume');
  if (!fileId) return <OutboundLink href={resume}>{resume}</OutboundLink>;
  const path = `/api/resumes/${fileId}`;
  return (
    <span className={styles.file}>
      <a href={path} download>
        {resumeFile?.name ?? 'Hent CV'}
      </a>
      {resumeFile?.previewable && <OutboundLink href={`${path}?preview=true`}>Vis CV</OutboundLink>}
    </span>
  );
}
