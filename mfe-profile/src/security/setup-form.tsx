import type { SecondFactorSetup } from '@filmhold/contracts/auth/calls/security';
import { secondFactorBody } from '@filmhold/contracts/auth/inputs';
import { buttonClass, CancelButton } from '@filmhold/ui/button.tsx';
import { Form } from '@filmhold/ui/form.tsx';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { CodeField } from '../shared/code-field.tsx';
import { SubmitButton } from '../shared/submit-button.tsx';
import styles from './security.module.css';

interface Props {
  setup: SecondFactorSetup;
  onDone: (reply: { message: string }) => Promise<void>;
  onCancel: () => void;
}

/** Black on white in both themes, since not every scanner reads the reverse. */
function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg role="img" aria-label="QR-kode til din app" viewBox={`0 0 ${size} ${size}`} className={styles.qr}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();

export function SetupForm({ setup: { secret, uri, recoveryCodes }, onDone, onCancel }: Props): ReactNode {
  const { field, onSubmit, submission } = useSchemaForm({
    schema: secondFactorBody,
    defaultValues: { code: '' },
    submit: (body) => call('POST /api/account/second-factor', { body }).then(onDone),
    failureText: (error) => errorText(error, 'Vi ved ikke, om det lykkedes. Prøv igen.'),
  });
  const codesFile = `data:text/plain;charset=utf-8,${encodeURIComponent(recoveryCodes.join('\r\n'))}`;
  return (
    <>
      <h3 ref={takeFocus} tabIndex={-1} className={styles.step}>
        1. Føj Filmhold til din app
      </h3>
      <p>Brug en godkendelsesapp eller din kodehusker. Scan QR-koden, åbn linket på telefonen, eller skriv nøglen.</p>
      <QrCode text={uri} />
      <a href={uri} className={buttonClass({ variant: 'secondary', fit: true })}>
        Åbn i app
      </a>
      <p>
        Nøgle: <code translate="no">{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
      </p>
      <h3 className={styles.step}>2. Gem dine reservekoder</h3>
      <p>Hver af dem kan bruges én gang, hvis du mister telefonen. Du ser dem ikke igen.</p>
      <ul aria-label="Reservekoder" translate="no" className={styles.codes}>
        {recoveryCodes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ul>
      <a
        href={codesFile}
        download="filmhold-reservekoder.txt"
        className={buttonClass({ variant: 'secondary', fit: true })}
      >
        Hent som fil
      </a>
      <h3 className={styles.step}>3. Bekræft</h3>
      <Form onSubmit={onSubmit}>
        <CodeField hint="De seks cifre, appen viser nu." inputMode="numeric" {...field('code')} />
        <SubmitButton {...submission}>Slå totrinslogin til</SubmitButton>
        <CancelButton onClick={onCancel} />
      </Form>
    </>
  );
}
