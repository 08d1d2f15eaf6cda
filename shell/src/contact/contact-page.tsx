import { Confirmation } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { TitledPage } from '@filmhold/web-kit/titled-page.tsx';
import { type ReactNode, useState } from 'react';
import { ContactForm } from './contact-form.tsx';

export default function ContactPage(): ReactNode {
  const [step, setStep] = useState<'first' | 'sent' | 'another'>('first');
  return (
    <TitledPage
      width="text"
      eyebrow="Skriv til os"
      title="Kontakt"
      lead="Har du et spørgsmål, en idé eller et opslag, vi bør kende til? Vi svarer på din email."
    >
      {' '}
      {step === 'sent' ? (
        <>
          <Confirmation>
            <strong>Besked sendt!</strong> Tak, fordi du skrev.
          </Confirmation>
          <Button fit variant="secondary" onClick={() => setStep('another')}>
            Send en ny besked
          </Button>
        </>
      ) : (
        <ContactForm takeFocus={step === 'another'} onSent={() => setStep('sent')} />
      )}
    </TitledPage>
  );
}
