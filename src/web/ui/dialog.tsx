import dialogPolyfill from 'dialog-polyfill';
import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

const Closing = createContext<(() => void) | undefined>(undefined);

/** What closes the dialog of the nearest `DialogButton` around. */
export function useClose(): (() => void) | undefined {
  return useContext(Closing);
}

interface DialogProps {
  title: string;
  /** For one that no `DialogButton` opened. Without it, that cannot be dismissed. */
  onClose?: () => void;
  closeLabel?: string;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser holds the focus inside, and returns it after. */
export function Dialog({ title, closeLabel = 'Cancel', ...props }: DialogProps): JSX.Element {
  const byButton = useClose();
  const { onClose = byButton, children } = props;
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
  /** The dialog, which is rendered only while it is open. */
  children: JSX.Element;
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
      {isOpen && <Closing.Provider value={() => setOpen(false)}>{children}</Closing.Provider>}
    </>
  );
}
