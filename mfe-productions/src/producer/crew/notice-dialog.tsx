import { noticeBody } from '@filmhold/contracts/production/inputs/crew';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { FileField } from '@filmhold/ui/file-field.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useFields } from '@filmhold/web-kit/form.ts';
import { documentField, uploadFieldProps } from '@filmhold/web-kit/upload-field-props.ts';
import { type Upload, useUpload } from '@filmhold/web-kit/use-upload.ts';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useCrew } from '../../api/crew.ts';
import { DayChoices } from '../../components/day-choices.tsx';
import { ChangeDialog, type DialogHandlers } from '../dialogs/change-dialog.tsx';
import { allDays } from './holes.ts';

const schema = noticeBody.refine(({ days }) => days?.length !== 0, { path: ['days'], message: 'Vælg mindst én dag.' });

export function NoticeDialog({ production, ...handlers }: DialogHandlers & { production: Production }): ReactNode {
  const { id } = production;
  const upload = useUpload('file');
  const days = allDays(production, useCrew(production).data ?? []);
  return (
    <ChangeDialog
      {...handlers}
      title="Skriv til holdet"
      consequence="Alle får en mail med teksten, og du kan se, hvem der bekræfter den."
      submitLabel="Send til holdet"
      failed="Kunne ikke sende beskeden."
      schema={schema}
      defaultValues={{ text: '', file: '', days: null }}
      draftKey={`notice:${id}`}
      complete={async (typed) => ({ ...typed, file: (await upload.finished()) ?? typed.file })}
      send={(body, attempts) => call('POST /api/production/:id/notices', { params: { id }, body, attempts })}
    >
      <NoticeFields upload={upload} />
      <DayChoices days={days} all="Til hele holdet" label="Kun til dem, der arbejder" />
    </ChangeDialog>
  );
}

function NoticeFields({ upload }: { upload: Upload }): ReactNode {
  const field = useFields<{ text: string }>();
  const file = useController<Record<string, string>>({ name: 'file' });
  return (
    <>
      <TextArea label="Besked" {...field('text')} />
      <FileField
        label="Call sheet"
        {...documentField}
        hint="PDF, Word eller et billede, højst 20 MB."
        {...uploadFieldProps(upload, file, file.field.value && 'Din fil')}
      />
    </>
  );
}
