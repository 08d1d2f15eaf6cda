import { linesOf } from '@filmhold/contracts/common/line-breaks';
import { type ComponentProps, type ReactElement, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import styles from './field.module.css';
import { Field, type FieldProps, splitFieldProps } from './field.tsx';

/**
 * An input drops the line breaks of a value that is put in it, which would join two words or numbers of a stored text.
 * Forms assign the value to the element themselves, so the element is where the breaks must become spaces.
 */
function keepLinesApart(input: HTMLInputElement | null): void {
  // React gives each input a `value` property of its own, by which it notices changes.
  const value = input && Object.getOwnPropertyDescriptor(input, 'value');
  if (!value) return;
  Object.defineProperty(input, 'value', {
    ...value,
    set(text: unknown) {
      value.set?.call(input, typeof text === 'string' ? linesOf(text).join(' ') : text);
    },
  });
}

export function TextField({ ref, ...props }: FieldProps & ComponentProps<'input'>): ReactElement {
  const [field, input] = splitFieldProps(props);
  const element = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => keepLinesApart(element.current), []);
  useImperativeHandle<HTMLInputElement | null, HTMLInputElement | null>(ref, () => element.current, []);
  return (
    <Field {...field}>
      {(control) => (
        <input
          type="text"
          aria-required={!field.optional}
          {...control}
          {...input}
          ref={element}
          className={styles.control}
        />
      )}
    </Field>
  );
}
