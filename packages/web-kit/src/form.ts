import { zodResolver } from '@hookform/resolvers/zod';
import { type BaseSyntheticEvent, useRef, useState } from 'react';
import {
  type DefaultValues,
  type FieldError,
  type FieldErrors,
  type FieldValues,
  get,
  type Path,
  type RegisterOptions,
  useForm,
  useFormContext,
  type UseFormRegister,
  type UseFormRegisterReturn,
  type UseFormReturn,
  useFormState,
} from 'react-hook-form';
import type * as z from 'zod';
import { isRefusal } from './api-error.ts';
import { type DraftOptions, type FormDraft, useFormDraft } from './form-draft.ts';
import * as sharedQueryKeys from './query-keys.ts';
import type { AttemptStore } from './send-write.ts';
import { useQueryClient } from './shared.ts';

/** Gives the props that tie a field to the form value with this name, including its error message. */
export type FieldBinder<Values extends FieldValues> = (
  name: Path<Values>,
  options?: RegisterOptions<Values>,
) => UseFormRegisterReturn & { error: string | undefined };

function fieldBinder<Values extends FieldValues>(
  register: UseFormRegister<Values>,
  errors: FieldErrors<Values>,
): FieldBinder<Values> {
  return (name, options) => ({
    ...register(name, options),
    error: (get(errors, name) as FieldError | undefined)?.message,
  });
}

/** Gives `field` to a component inside a `FormProvider`. */
export function useFields<Values extends FieldValues = FieldValues>(): FieldBinder<Values> {
  return fieldBinder(useFormContext<Values>().register, useFormState<Values>().errors);
}

export interface SchemaFormOptions<Input extends FieldValues, Output> extends DraftOptions<NoInfer<Input>> {
  schema: z.ZodType<Output, Input>;
  defaultValues: NoInfer<DefaultValues<Input>>;
  /** Pass `attempts` to a call that must not make a second thing when its draft is sent again after a reload. */
  submit: (values: Output, attempts: AttemptStore) => Promise<unknown>;
  /** The Danish text for whatever `submit` throws. */
  failureText: (error: unknown) => string;
}

export interface SchemaForm<Input extends FieldValues, Output> {
  form: UseFormReturn<Input, unknown, Output>;
  field: FieldBinder<Input>;
  onSubmit: (event?: BaseSyntheticEvent) => void;
  /** Why the last submission failed, unless a field already says the same. */
  failure: string | undefined;
  /** The props of a submit button that shows the failure below it. */
  submission: { busy: boolean; failure: string | undefined };
  /** What the last submission threw. */
  error: unknown;
  draft: FormDraft;
}

export function useSchemaForm<Input extends FieldValues, Output>(
  options: SchemaFormOptions<Input, Output>,
): SchemaForm<Input, Output> {
  const { schema, defaultValues, submit, failureText } = options;
  const queryClient = useQueryClient();
  const form = useForm<Input, unknown, Output>({ resolver: zodResolver(schema), defaultValues });
  const [failed, setFailed] = useState<{ error: unknown; text?: string }>();
  const submitting = useRef(false);
  const draft = useFormDraft(form, options);

  async function send(values: Output): Promise<void> {
    try {
      await draft.send((attempts) => submit(values, attempts));
    } catch (error) {
      if (isRefusal(error, 401)) void queryClient.invalidateQueries({ queryKey: sharedQueryKeys.currentUser });
      const shown = isRefusal(error) ? showByFields(form, error.fields) : [];
      const text = failureText(error);
      setFailed({ error, text: shown.includes(text) ? undefined : text });
    }
  }

  function onSubmit(event?: BaseSyntheticEvent): void {
    event?.preventDefault();
    if (submitting.current) return;
    submitting.current = true;
    setFailed(undefined);
    void form
      .handleSubmit(send)(event)
      .finally(() => (submitting.current = false));
  }

  const field = fieldBinder(form.register, form.formState.errors);
  const submission = { busy: form.formState.isSubmitting, failure: failed?.text };
  return { form, field, onSubmit, failure: failed?.text, submission, error: failed?.error, draft };
}

/** Puts each message by its field, focuses the first, and returns the messages that found a field. */
function showByFields<Input extends FieldValues, Output>(
  form: UseFormReturn<Input, unknown, Output>,
  fields: Record<string, string>,
): string[] {
  const known = Object.entries(fields).filter(([path]) => get(form.getValues(), path) !== undefined);
  return known.map(([path, message], index) => {
    form.setError(path as Path<Input>, { type: 'server', message }, { shouldFocus: index === 0 });
    return message;
  });
}
