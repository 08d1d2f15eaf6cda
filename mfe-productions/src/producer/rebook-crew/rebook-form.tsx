import { offerBody } from '@filmhold/contracts/production/inputs/offers';
import { productionBody } from '@filmhold/contracts/production/inputs/production';
import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { ChoiceList } from '@filmhold/ui/choice-list.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { DraftBanner } from '@filmhold/web-kit/draft-banner.tsx';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { useNavigate } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useController, useWatch } from 'react-hook-form';
import * as z from 'zod';
import { MessageField } from '../dialogs/message-field.tsx';
import { ListedField } from '../production-form/listed-field.tsx';
import { haveSamePay, PositionsPay } from '../production-form/positions-pay.tsx';
import { RequiredFields } from '../production-form/production-fields.tsx';
import { FormSection, ProductionForm } from '../production-form/production-form.tsx';
import { failureText } from '../production-form/publishing.ts';
import { TownField } from '../production-form/schedule-fields.tsx';
import { ShootFields } from '../production-form/shoot-fields.tsx';
import { usePublish } from '../production-form/use-publish.ts';
import { PayFields } from '../terms/pay-fields.tsx';
import { type FormerHire, type RebookValues, rebookValues } from './former-crew.ts';

const schema = productionBody.safeExtend({
  crew: z.array(z.string()).min(1, 'Vælg mindst én fra holdet.'),
  message: offerBody.shape.message,
});

export function RebookForm({ original, crew }: { original: Production; crew: FormerHire[] }): ReactNode {
  const [initial] = useState(() => rebookValues(original, crew));
  const [publish, navigate] = [usePublish(), useNavigate()];
  const schemaForm = useSchemaForm({
    schema,
    defaultValues: initial,
    draftKey: `rebook:${original.id}`,
    failureText,
    async submit({ crew: chosen, message, ...production }, attempts): Promise<void> {
      const offers = crew
        .filter(({ key }) => chosen.includes(key))
        .map(({ userId, role }) => ({ userId, role, message }));
      await publish({
        attempts,
        typed: schemaForm.form.getValues(),
        create: (attempts) =>
          call('POST /api/production/add-with-offers', { body: { ...production, offers }, attempts }),
        onCreated: (id) =>
          void navigate(pages.crew(id), { state: { outcome: 'Produktionen er oprettet, og tilbuddene er sendt.' } }),
      });
    },
  });
  const count = useWatch({ control: schemaForm.form.control, name: 'crew' }).length;
  return (
    <ProductionForm schemaForm={schemaForm} submitLabel={`Opret, og send ${count} tilbud`}>
      <DraftBanner draft={schemaForm.draft} howToCheck="Se efter under Dine produktioner." />
      <FormSection title="Produktionen">
        <RequiredFields />
        <TownField />
        <ShootFields />
        <ListedField />
      </FormSection>
      <FormSection title="Holdet">
        <CrewFields title={original.title} crew={crew} />
        <MessageField label="Besked til holdet" rows={3} />
      </FormSection>
    </ProductionForm>
  );
}

function CrewFields({ title, crew }: { title: string; crew: FormerHire[] }): ReactNode {
  const { field, fieldState } = useController<RebookValues, 'crew'>({ name: 'crew' });
  const positions = useWatch<RebookValues, 'positions'>({ name: 'positions' });
  const [wantsSamePay, setWantsSamePay] = useState(true);
  const samePay = positions.length === 1 || (wantsSamePay && haveSamePay(positions));
  return (
    <>
      <ChoiceList
        ref={field.ref}
        label={`Var med på „${title}“`}
        options={crew.map(({ key, name, role, unreachable }) => ({
          value: key,
          label: name,
          hint: roleLabel(role) + (unreachable ? ' · kan ikke få tilbud' : ''),
          disabled: unreachable && !field.value.includes(key),
        }))}
        chosen={field.value}
        onChange={field.onChange}
        error={fieldState.error?.message}
      />
      <PositionsPay ids={positions.map(({ role }) => role)} samePay={samePay} onSamePayChange={setWantsSamePay} />
      {!samePay &&
        positions.map(({ role }, index) => (
          <fieldset key={role}>
            <legend className="eyebrow">Løn: {roleLabel(role)}</legend>
            <PayFields name={`positions.${index}.pay`} />
          </fieldset>
        ))}
    </>
  );
}
