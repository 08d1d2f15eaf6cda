import { isBlank } from '@filmhold/contracts/common/invisible';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useRef } from 'react';
import styles from './composer.module.css';
import { type ComposerOptions, useComposer } from './use-composer.ts';

/** Safari ends a composition before the Enter that ends it, which only this key code then gives away. */
const IME_KEY_CODE = 229;

/** A phone's keyboard has no Shift+Enter, so there Enter breaks the line. */
function isSendKey({ key, shiftKey, nativeEvent }: KeyboardEvent): boolean {
  const isComposing = nativeEvent.isComposing || nativeEvent.keyCode === IME_KEY_CODE;
  return key === 'Enter' && !shiftKey && !isComposing && !matchMedia('(pointer: coarse)').matches;
}

const notSent = {
  opening: 'I har allerede en samtale, så din besked er ikke sendt. Den står klar herunder.',
  queued: 'Beskeden er ikke sendt. Den sendes, når du er online igen og har samtalen åben.',
  unsent: 'Beskeden herunder er ikke sendt.',
};

interface Props extends Omit<ComposerOptions, 'canSend'> {
  /** Why no message can be sent, if so. */
  closed: string | undefined;
}

export function Composer({ closed, ...options }: Props): ReactNode {
  const { text, delivery, isSending, error, write, send, clearSent } = useComposer({ ...options, canSend: !closed });
  const box = useRef<HTMLTextAreaElement>(null);

  /** The button that was pressed is about to go or be disabled, and would take the focus with it. */
  function inBox(act: () => void): (event: SyntheticEvent) => void {
    return (event) => {
      event.preventDefault();
      box.current?.focus();
      act();
    };
  }

  if (closed) {
    return (
      <div className={styles.composer}>
        <Banner>{closed}</Banner>
        {text && delivery !== 'arrived' && (
          <TextArea label="Din tekst, som ikke er sendt" rows={2} readOnly value={text} />
        )}
      </div>
    );
  }
  return (
    <form className={styles.composer} onSubmit={inBox(send)}>
      {delivery === 'arrived' ? (
        <Banner tone="success" role="alert" action={{ label: 'Ryd feltet', onClick: inBox(clearSent) }}>
          <p>Beskeden kom frem, selv om svaret udeblev.</p>
        </Banner>
      ) : (
        <>
          {error && (
            <Banner tone="error">
              {errorTextWithReason(error, 'Kunne ikke sende besked', 'Der opstod en fejl ved afsendelse af besked')}
            </Banner>
          )}
          {delivery && <Banner>{notSent[delivery]}</Banner>}
        </>
      )}
      <div className={styles.row}>
        <TextArea
          ref={box}
          label="Besked"
          hideLabel
          rows={1}
          placeholder="Skriv en besked…"
          value={text}
          onChange={({ target }) => write(target.value)}
          onKeyDown={(event) => isSendKey(event) && inBox(send)(event)}
        />
        <Button type="submit" disabled={isBlank(text)} busy={isSending} icon="send">
          Send
        </Button>
      </div>
    </form>
  );
}
