import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Action, type Send, useAction } from '../connection/action';
import { link } from '../connection/page';
import { Dialog, DialogButton, useClose } from '../ui/dialog';
import { type Filled, submitting } from '../ui/fields';

/** Why a change was not made, or that it is waiting. */
function ActionNotice({ action }: { action: Action }): JSX.Element | null {
  const isOffline = link.status.value === 'offline';
  const refusal = useRef<HTMLParagraphElement>(null);
  // In a long form it comes where the button was, at the screen's edge.
  useLayoutEffect(
    () => void refusal.current?.scrollIntoView({ block: 'nearest' }),
    [action.refusal],
  );
  if (action.isBusy && isOffline)
    return (
      <p class="quiet" role="status">
        Waiting for the connection…
      </p>
    );
  return action.refusal ? (
    <p ref={refusal} class="refusal" role="alert">
      {action.refusal}
    </p>
  ) : null;
}

interface ActionButtonProps {
  action: (send: Send) => unknown;
  name?: string;
  class?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/** While it waits it keeps the focus, as a disabled button would not. */
export function ActionButton({ action: work, name, ...rest }: ActionButtonProps): JSX.Element {
  const action = useAction();
  return (
    <>
      <button
        {...rest}
        type="button"
        aria-label={name}
        aria-disabled={action.isBusy}
        onClick={() => void action.run(work)}
      />
      <ActionNotice action={action} />
    </>
  );
}

export interface FormProps {
  /** The words on its button. */
  submit: string;
  action: (send: Send, form: Filled) => unknown;
  onDone?: () => void;
  isDangerous?: boolean;
  disabled?: boolean;
  /** Further buttons. They come after the main one, which is what Enter presses. */
  more?: ComponentChildren;
  children?: ComponentChildren;
}

/** After a refusal it stays, with what was typed. */
export function Form({
  submit,
  action: work,
  onDone,
  isDangerous,
  disabled,
  more,
  children,
}: FormProps): JSX.Element {
  const action = useAction();
  const run = async (form: Filled): Promise<unknown> =>
    (await action.run((send) => work(send, form))) && onDone?.();
  return (
    <form onSubmit={submitting(run)}>
      {children}
      <ActionNotice action={action} />
      <button
        class={isDangerous ? 'danger' : 'primary'}
        disabled={disabled}
        aria-disabled={action.isBusy}
      >
        {submit}
      </button>
      {more}
    </form>
  );
}

export function FormDialog({ title, ...form }: FormProps & { title: string }): JSX.Element {
  return (
    <Dialog title={title}>
      <Form {...form} onDone={useClose()} />
    </Dialog>
  );
}

type ButtonProps = FormProps & { label: string; name?: string; title?: string };

/** A button that opens a form. With `isDangerous` and a sentence for its child, it asks first. */
export function FormButton({ label, name, title = label, ...form }: ButtonProps): JSX.Element {
  return (
    <DialogButton label={label} name={name} class={form.isDangerous ? 'danger' : undefined}>
      <FormDialog {...form} title={title} />
    </DialogButton>
  );
}
