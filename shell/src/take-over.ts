import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';

const CONTROLS = 'a, button, input, select, details, summary, [tabindex]';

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
function remember(control: Control): (now: Control) => void {
  const { value, checked, open, selectionStart, selectionEnd } = control;
  const [wasEdited, hadFocus] = [isEdited(control), control === document.activeElement];
  return (now) => {
    if (open) now.open = true;
    if (wasEdited) enterAgain(now, value, checked);
    if (!hadFocus) return;
    now.focus({ preventScroll: true });
    if (typeof selectionStart === 'number') now.setSelectionRange(selectionStart, selectionEnd);
  };
}

/** Hands the server's HTML to React in one go, and keeps the visitor's input, focus and place on the page. */
export function takeOver(root: HTMLElement, app: ReactNode): void {
  const before = [...root.querySelectorAll<Control>(CONTROLS)].map((control) => ({ control, redo: remember(control) }));
  const top = scrollY;

  // A translator has put `font` elements in place of the text, so React cannot adopt that HTML and must replace it.
  flushSync(() => (root.querySelector('font') ? createRoot(root).render(app) : hydrateRoot(root, app)));

  const after = [...root.querySelectorAll<Control>(CONTROLS)];
  for (const [index, { control, redo }] of before.entries()) {
    // A translator may also have split a link in two, which would throw the order off for a field.
    const replacement = control.name ? after.find(({ name }) => name === control.name) : after[index];
    const now = control.isConnected ? control : replacement;
    if (now) redo(now);
  }
  if (scrollY !== top) scrollTo(0, top);
}
