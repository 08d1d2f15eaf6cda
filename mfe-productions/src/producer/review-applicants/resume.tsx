import type { Application } from '@filmhold/contracts/production/replies/application';
import { fileIdIn } from '@filmhold/contracts/upload/files';
import { OutboundLink } from '@filmhold/ui/facts.tsx';
import { type ReactNode, useState } from 'react';
import { Toolbar, ToolButton } from '../../components/toolbar.tsx';
import { nameOf } from '../../model/staffing.ts';
import styles from './applicant-card.module.css';
import { PdfPages } from './pdf-pages.tsx';

export function Resume({ application }: { application: Application }): ReactNode {
  const { resume, resumeFile, link } = application;
  const [shown, setShown] = useState(false);
  if (!resume) return null;
  if (!resumeFile) return <LinkLine url={resume} />;
  const path = `/api/resumes/${fileIdIn(resume, 'resume')}`;
  return (
    <>
      {link && <LinkLine url={link} />}
      <div className={styles.resume}>
        {resumeFile.previewable && (
          <Toolbar>
            <ToolButton aria-expanded={shown} onClick={() => setShown(!shown)} icon="file">
              {shown ? 'Skjul CV' : 'Vis CV'}
            </ToolButton>
          </Toolbar>
        )}
        <a href={path} download>
          Hent {resumeFile.name}
        </a>
      </div>
      {shown && (
        <Preview
          key={path}
          url={`${path}?preview=true`}
          name={resumeFile.name}
          label={`CV fra ${nameOf(application)}`}
        />
      )}
    </>
  );
}

function LinkLine({ url }: { url: string }): ReactNode {
  return (
    <p className="user-text">
      <OutboundLink href={url}>{url}</OutboundLink>
    </p>
  );
}

function Preview({ url, name, label }: { url: string; name: string; label: string }): ReactNode {
  const [asPicture, setAsPicture] = useState(!/\.pdf$/i.test(name));
  // The file name may be wrong. Only pictures and PDFs can be previewed, so a picture that fails is tried as a PDF.
  if (asPicture) return <img src={url} alt={label} className={styles.preview} onError={() => setAsPicture(false)} />;
  // Touch screens get no frame, because Android would download the PDF and iOS would show only its first page.
  const framesPdf = navigator.pdfViewerEnabled && matchMedia('(pointer: fine)').matches;
  if (framesPdf) return <iframe src={`${url}#navpanes=0&view=FitH`} title={label} className={styles.preview} />;
  return <PdfPages url={url} label={label} />;
}
