import type { Day } from '@filmhold/contracts/common/days';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { noticeBody } from '@filmhold/contracts/production/inputs/crew';
import { audienceOf } from '@filmhold/contracts/production/notice-audience';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { FileField } from '@filmhold/ui/file-field.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useFields } from '@filmhold/web-kit/form.ts';
import { documentField, uploadFieldProps } from '@filmhold/web-kit/upload-field-props.ts';
import { type Upload, useUpload } from '@filmhold/web-kit/use-upload.ts';
import type { ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { useCrew } from '../../api/crew.ts';
import { DayChoices } from '../../components/day-choices.tsx';
import fold from '../../components/fold.module.css';
import { namesOf, NoticeReaders } from '../../components/notice-readers.tsx';
import { ChangeDialog, type DialogHandlers } from '../dialogs/change-dialog.tsx';
import { allDays } from './holes.ts';

const schema = noticeBody.refine(({ days }) => days?.length !== 0, { path: ['days'], message: 'Vælg mindst én dag.' });

const ACCEPTED = `${documentField.accept},.xlsx,.xlsm,.xls,.ods,.numbers,.csv,.heic,.heif,.webp`;
const APPLE_ONLY = /\.(?:numbers|pages)$/i;

export function NoticeDialog({ production, ...handlers }: DialogHandlers & { production: Production }): ReactNode {
  const { id } = production;
  const upload = useUpload('file');
  const crew = useCrew(production).data ?? [];
  return (
    <ChangeDialog
      {...handlers}
      title="Skriv til holdet"
      consequence="Beskeden sendes på mail, og du kan se, hvem der bekræfter den."
      submitLabel="Send til holdet"
      failed="Kunne ikke sende beskeden."
      schema={schema}
      defaultValues={{ text: '', file: '', days: null }}
      draftKey={`notice:${id}`}
      complete={async (typed) => ({ ...typed, file: (await upload.finished()) ?? typed.file })}
      send={async (body, attempts) => {
        const { message, notReachedIds } = await call('POST /api/production/:id/notices', {
          params: { id },
          body,
          attempts,
        });
        const missed = crew.filter(({ _id }) => notReachedIds.includes(_id));
        return { message: missed.length > 0 ? `${message} Det gælder ${namesOf(missed)}.` : message };
      }}
    >
      <NoticeFields upload={upload} />
      <DayChoices days={allDays(production, crew)} all="Til hele holdet" label="Kun til dem, der arbejder" />
      <WhoIsReached crew={crew} />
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
        accept={ACCEPTED}
        hint={
          APPLE_ONLY.test(upload.fileName ?? '')
            ? 'Filen kan ikke åbnes på Android. Gem den som PDF, så alle kan læse den.'
            : 'PDF, regneark, Word eller et foto, højst 20 MB.'
        }
        {...uploadFieldProps(upload, file, file.field.value && 'Din fil')}
      />
    </>
  );
}

function WhoIsReached({ crew }: { crew: CrewMember[] }): ReactNode {
  const days = useWatch<{ days: Day[] | null }, 'days'>({ name: 'days' });
  const { user } = useCurrentUser();
  const audience = audienceOf({ author: { userId: user?.id }, days }, crew);
  const missed = audience.filter(({ noticeObstacle }) => noticeObstacle);
  const reached = audience.length - missed.length;
  return (
    <div>
      <p aria-live="polite" className="user-text">
        {reached > 0 ? `Sendes til ${reached} på holdet.` : 'Sendes ikke til nogen lige nu.'}
        {missed.length > 0 && <strong> {namesOf(missed)} får den ikke, så giv selv besked.</strong>}
      </p>
      {missed.length > 0 && (
        <details className={fold.fold}>
          <summary>Se kontaktinformation</summary>
          <NoticeReaders label="Får ikke beskeden" people={missed} />
        </details>
      )}
    </div>
  );
}
