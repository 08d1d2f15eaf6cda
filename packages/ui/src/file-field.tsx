import { type ChangeEvent, type ReactElement, type ReactNode, type Ref, useRef } from 'react';
import { Button } from './button.tsx';
import { Field, type FieldProps } from './field.tsx';
import styles from './file-field.module.css';
import { Icon } from './icon.tsx';

interface FileFieldProps extends FieldProps {
  accept?: string;
  /** The name of the file that is chosen, if any. */
  fileName?: string;
  /** From 0 to 1, while an upload runs. */
  progress?: number;
  preview?: ReactNode;
  onChoose: (file: File) => void;
  onRemove: () => void;
  ref?: Ref<HTMLInputElement>;
}

export function FileField(props: FileFieldProps): ReactElement {
  const { accept, fileName, progress, preview, onChoose, onRemove, ref, ...field } = props;
  const zone = useRef<HTMLDivElement>(null);

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Otherwise the same file could not be chosen again after a failure.
    target.value = '';
    if (file) onChoose(file);
  }

  function remove(): void {
    zone.current?.querySelector('input')?.focus();
    onRemove();
  }

  return (
    <Field {...field} announceError>
      {(control) => (
        <>
          <div ref={zone} className={styles.zone}>
            {preview}
            <span className={styles.prompt}>
              <Icon name="upload" />
              {fileName ? 'Vælg en anden fil' : 'Vælg en fil'}
            </span>
            <input {...control} ref={ref} type="file" title="" accept={accept} onChange={choose} />
          </div>
          {fileName && (
            <div className={styles.chosen}>
              <Icon name={progress === undefined && !field.error ? 'check' : 'file'} />
              <span className="user-text">{fileName}</span>
              <Button variant="quiet" onClick={remove}>
                Fjern<span className="visually-hidden"> filen</span>
              </Button>
              {progress !== undefined && <progress value={progress} aria-label="Uploader" />}
            </div>
          )}
        </>
      )}
    </Field>
  );
}
