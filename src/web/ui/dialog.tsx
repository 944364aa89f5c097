import dialogPolyfill from 'dialog-polyfill';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

interface DialogProps {
  title: string;
  /** Without it, the dialog cannot be dismissed. */
  onClose?: () => void;
  closeLabel?: string;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser holds the focus inside, and returns it after. */
export function Dialog({
  title,
  onClose,
  closeLabel = 'Cancel',
  children,
}: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    // For iOS before 15.4.
    if (element && typeof element.showModal !== 'function') dialogPolyfill.registerDialog(element);
    element?.showModal();
    return () => element?.close();
  }, []);

  // Chromium lets a page refuse Escape only once, so the dialog closes, and then opens again if it must.
  const closed = (): void => {
    if (dialog.current?.isConnected !== true || dialog.current.open) return;
    if (onClose) onClose();
    else dialog.current.showModal();
  };
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={closed}>
      <h2 id={titleId}>{title}</h2>
      {children}
      {onClose && (
        <button type="button" onClick={onClose}>
          {closeLabel}
        </button>
      )}
    </dialog>
  );
}

interface DialogButtonProps {
  label: ComponentChildren;
  /** For a screen reader, where the label leaves out what it is for. */
  name?: string;
  class?: string;
  disabled?: boolean;
  /** Called on each render, so that an open dialog sees what others do. */
  children: (close: () => void) => JSX.Element;
}

export function DialogButton({ label, name, children, ...rest }: DialogButtonProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        {...rest}
        type="button"
        aria-label={name}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}
