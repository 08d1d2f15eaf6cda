import type { Day } from '@filmhold/contracts/common/days';
import { sheetBody } from '@filmhold/contracts/production/inputs/crew-sheet';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { errorText, isRefusal } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { DraftBanner } from '@filmhold/web-kit/draft-banner.tsx';
import { FormDialog } from '@filmhold/web-kit/form-dialog.tsx';
import { useFields } from '@filmhold/web-kit/form.ts';
import type { AttemptStore } from '@filmhold/web-kit/send-write.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { changeFailureText, useChange } from '../../api/use-change.ts';
import type { DialogHandlers } from '../dialogs/change-dialog.tsx';
import { hasOnlyRange } from '../terms/suggested-terms.ts';
import { SheetRows } from './sheet-rows.tsx';
import {
  type ChosenRows,
  emptySheet,
  rangeSheetSchema,
  sheetSchema,
  type SheetValues,
  withRowNumbers,
} from './sheet-values.ts';
import { usePreview } from './use-preview.ts';

const FAILED = 'Ingen blev tilføjet.';

export function PasteCrewDialog({
  production,
  onDone,
  onClose,
}: DialogHandlers & { production: Production }): ReactNode {
  const { id } = production;
  const change = useChange(FAILED);

  async function submit(
    { members: rows, days }: { members: ChosenRows; days: Day[] | null },
    attempts: AttemptStore,
  ): Promise<void> {
    const daysFor = (role: string): Day[] | null =>
      hasOnlyRange({ production, position: production.positions.find((each) => each.role === role) }) ? days : null;
    const body = { members: rows.filter((row) => row.chosen).map((row) => ({ ...row, days: daysFor(row.role) })) };
    const send = (): Promise<{ message: string }> =>
      call('POST /api/production/:id/crew/batch', { params: { id }, body, attempts });
    const confirmation = await change(send).catch((error: unknown) => {
      throw withRowNumbers(error, rows);
    });
    onClose();
    onDone(confirmation);
  }

  return (
    <FormDialog
      title="Indsæt fra regneark"
      submitLabel={<SubmitLabel />}
      isConfirmation
      scrollToFailure
      schema={hasOnlyRange({ production }) ? rangeSheetSchema : sheetSchema}
      defaultValues={emptySheet}
      draftKey={`crew-sheet:${id}`}
      submit={submit}
      failureText={(error) => changeFailureText(error, FAILED)}
      onClose={onClose}
    >
      {({ draft }) => (
        <>
          <DraftBanner draft={draft} howToCheck="Send den uændret igen, så kommer ingen på holdet to gange." />
          <Sheet production={production} />
        </>
      )}
    </FormDialog>
  );
}

function SubmitLabel(): ReactNode {
  const { text, readText, members = [] } = useWatch<SheetValues>();
  const count = text === readText ? members.filter(({ chosen }) => chosen).length : 0;
  return count > 0 ? `Tilføj ${count} til holdet` : 'Tilføj til holdet';
}

function Sheet({ production }: { production: Production }): ReactNode {
  const box = useFields<SheetValues>()('text');
  const text = useWatch<SheetValues, 'text'>({ name: 'text' });
  const { isRead, isReading, error, retry } = usePreview(production.id);
  const tooLong = text.trim() ? sheetBody.safeParse({ text }).error?.issues[0]?.message : undefined;
  const refusal = tooLong ?? (isRefusal(error, 400) ? error.message : undefined);
  return (
    <>
      <TextArea
        label="Holdliste"
        hint={
          !isRead && 'Kopiér rækkerne med navn og stilling, og gerne email, telefon og løn. Tag overskrifterne med.'
        }
        rows={isRead ? 2 : 5}
        wrap="off"
        spellCheck={false}
        autoComplete="off"
        {...box}
        error={refusal ? undefined : box.error}
      />
      {refusal && <Banner tone="error">{refusal}</Banner>}
      {error && !refusal && (
        <Banner tone="error" action={{ label: 'Prøv igen', onClick: retry }}>
          <p>{errorText(error, 'Kunne ikke læse listen.')}</p>
        </Banner>
      )}
      {isReading && <output className="muted">Læser listen …</output>}
      {isRead && <SheetRows production={production} />}
    </>
  );
}
