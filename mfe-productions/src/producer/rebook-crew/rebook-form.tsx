import type { BodyInput } from '@filmhold/contracts/calls';
import { offerBody } from '@filmhold/contracts/production/inputs/offers';
import { productionBody } from '@filmhold/contracts/production/inputs/production';
import { termsInput } from '@filmhold/contracts/production/inputs/terms';
import * as pages from '@filmhold/contracts/production/pages';
import { placesNeeded } from '@filmhold/contracts/production/places';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { shootDaysOf } from '@filmhold/contracts/production/shoot';
import { call } from '@filmhold/web-kit/api.ts';
import { DraftBanner } from '@filmhold/web-kit/draft-banner.tsx';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { useNavigate } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import { MessageField } from '../dialogs/message-field.tsx';
import { TownField } from '../production-form/further-fields.tsx';
import { ListedField } from '../production-form/listed-field.tsx';
import { shootOf } from '../production-form/plan-of.ts';
import { RequiredFields } from '../production-form/production-fields.tsx';
import { FormSection, ProductionForm } from '../production-form/production-form.tsx';
import { failureText } from '../production-form/publishing.ts';
import { ShootDayPicker } from '../production-form/shoot-fields.tsx';
import { usePublish } from '../production-form/use-publish.ts';
import { CHOOSE_DAYS } from '../terms/suggested-terms.ts';
import { daysAmong, type FormerMember, type RebookValues, rebookValues } from './former-crew.ts';
import { PersonFields } from './person-fields.tsx';

const person = z.object({ key: z.string(), chosen: z.boolean(), ...termsInput });

const schema = productionBody
  .safeExtend({ people: z.array(person), message: offerBody.shape.message })
  .superRefine(({ people, shootDays }, context) => {
    for (const [index, { chosen, days }] of people.entries()) {
      if (!chosen || !shootDays?.length || daysAmong(shootDays, days).length > 0) continue;
      context.addIssue({ code: 'custom', path: ['people', index, 'days'], message: CHOOSE_DAYS });
    }
  });

function bodyOf(
  original: Production,
  crew: FormerMember[],
  typed: z.output<typeof schema>,
): BodyInput<'POST /api/production/add-with-offers'> {
  const { people, message, positions, ...production } = typed;
  const shootDays = typed.shootDays ?? [];
  const chosen = crew.flatMap(({ key, userId, name, role, contactinfo, email, isAsked }) => {
    const values = people.find((each) => each.key === key);
    if (!values?.chosen) return [];
    const posted = positions.find((position) => position.role === role)?.days ?? shootDays;
    return { userId, name, role, contactinfo, email, isAsked, pay: values.pay, days: daysAmong(posted, values.days) };
  });
  // People who stood in for each other share a place again, unless their new days meet.
  function countOf(role: string): number {
    const needed = placesNeeded(chosen.filter((each) => each.role === role).map(({ days }) => days));
    return Math.max(1, needed, original.positions.find((position) => position.role === role)?.hired ?? 0);
  }
  return {
    ...production,
    positions: positions.map((position) => ({ ...position, count: countOf(position.role) })),
    offers: chosen
      .filter(({ isAsked }) => isAsked)
      .map(({ userId, name, email, role, days, pay }) => ({ userId, name, email, role, days, pay, message })),
    members: chosen.filter(({ isAsked }) => !isAsked),
  };
}

export function RebookForm({ original, crew }: { original: Production; crew: FormerMember[] }): ReactNode {
  const [initial] = useState(() => rebookValues(original, crew));
  const [publish, navigate] = [usePublish(), useNavigate()];
  const schemaForm = useSchemaForm({
    schema,
    defaultValues: initial,
    draftKey: `rebook:${original.id}`,
    // A draft's choices are matched by person, since the crew may have changed since it was made.
    restoreDraft({ values }) {
      const draft = values as Partial<RebookValues>;
      const people = initial.people.map((each) => draft.people?.find(({ key }) => key === each.key) ?? each);
      // The offers need a list of days, and a draft may hold a plain range.
      const shootDays = shootDaysOf(shootOf({ ...initial, ...draft }));
      return { ...draft, shootDays: shootDays.length > 0 ? shootDays : null, positions: initial.positions, people };
    },
    failureText,
    async submit(typed, attempts): Promise<void> {
      const body = bodyOf(original, crew, typed);
      const outcome = `Produktionen er oprettet${body.offers.length > 0 ? ', og tilbuddene er sendt' : ''}.`;
      const counts = body.positions.map(({ count }) => (count === 1 ? '' : String(count)));
      const values = schemaForm.form.getValues();
      await publish({
        attempts,
        typed: { ...values, positions: values.positions.map((each, index) => ({ ...each, count: counts[index] })) },
        create: (attempts) => call('POST /api/production/add-with-offers', { body, attempts }),
        onCreated: (id) => void navigate(pages.crew(id), { state: { outcome } }),
      });
    },
  });
  const people = useWatch({ control: schemaForm.form.control, name: 'people' });
  const count = people.filter(
    ({ key, chosen }) => chosen && crew.some((each) => each.key === key && each.isAsked),
  ).length;

  return (
    <ProductionForm
      schemaForm={schemaForm}
      submitLabel={count > 0 ? `Opret, og send ${count} tilbud` : 'Opret produktionen'}
    >
      <DraftBanner draft={schemaForm.draft} howToCheck="Se efter under Dine produktioner." />
      <FormSection title="Produktionen">
        <RequiredFields />
        <TownField />
        <ShootDayPicker />
        <ListedField />
      </FormSection>
      <FormSection title="Holdet">
        <p className="user-text">De var med på „{original.title}“.</p>
        {initial.people.map(({ key }, index) => {
          const member = crew.find((each) => each.key === key);
          return member && <PersonFields key={key} original={original} member={member} prefix={`people.${index}.`} />;
        })}
        <MessageField label="Besked til holdet" rows={3} />
      </FormSection>
    </ProductionForm>
  );
}
