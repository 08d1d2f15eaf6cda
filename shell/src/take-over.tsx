import { type ReactNode, startTransition, useLayoutEffect, useState } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';

const CONTROLS = 'a, button, input, select, details, summary';

/** One type stands for all controls. A property that a control lacks reads as undefined. */
type Control = HTMLInputElement & HTMLDetailsElement;

function isEdited(control: Element): boolean {
  if (control instanceof HTMLSelectElement) return !control.selectedOptions[0]?.defaultSelected;
  const { value, defaultValue, checked, defaultChecked } = control as Control;
  return control instanceof HTMLInputElement && (value !== defaultValue || checked !== defaultChecked);
}

/** React only notices a value that differs from the last one that was set through the element's own property. */
function enterAgain(field: Control, value: string, checked: boolean): void {
  if (field.type === 'checkbox') {
    field.checked = !checked;
    return field.click();
  }
  field.value = field.defaultValue;
  Reflect.set(Object.getPrototypeOf(field), 'value', value, field);
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

/** The returned function does again what the visitor has done to this control, to it or to its replacement. */
function remember(control: Control, hadFocus: boolean): (now: Control) => void {
  const { value, checked, open, selectionStart, selectionEnd } = control;
  const wasEdited = isEdited(control);
  return (now) => {
    if (open) now.open = true;
    if (wasEdited) enterAgain(now, value, checked);
    if (hadFocus && document.activeElement === document.body) now.focus({ preventScroll: true });
    if (now === document.activeElement && typeof selectionStart === 'number')
      now.setSelectionRange(selectionStart, selectionEnd);
  };
}

/** Hands the server's HTML to React, and keeps the visitor's input, focus and place on the page. */
export function takeOver(root: HTMLElement, app: ReactNode): void {
  const controls = (): Control[] => [...root.querySelectorAll<Control>(CONTROLS)];
  const [before, focused] = [controls(), document.activeElement];

  function rememberAll(): () => void {
    const memories = before.map((control) => ({ control, redo: remember(control, control === focused) }));
    const top = scrollY;
    return () => {
      const after = controls();
      for (const [index, { control, redo }] of memories.entries()) {
        // A translator may have split a link in two, so a field is found by its name and not by its place.
        const replacement = control.name ? after.find(({ name }) => name === control.name) : after[index];
        const now = control.isConnected ? control : replacement;
        if (now) redo(now);
      }
      if (scrollY !== top) scrollTo(0, top);
    };
  }

  /** This component stands first, so its effect runs before the page's. Its update makes React finish before the microtask. */
  function Keeper(): null {
    const [, setHasRun] = useState(false);
    useLayoutEffect(() => {
      queueMicrotask(rememberAll());
      setHasRun(true);
    }, []);
    return null;
  }

  const tree = (
    <>
      <Keeper />
      {app}
    </>
  );
  startTransition(() => {
    // A translator has put `font` elements in place of the text, so React cannot adopt that HTML and must replace it.
    if (root.querySelector('font')) createRoot(root).render(tree);
    else hydrateRoot(root, tree);
  });
}
