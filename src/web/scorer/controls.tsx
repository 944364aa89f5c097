import type { ComponentChildren, JSX } from 'preact';
import { useActions } from './actions';

interface ActionButtonProps {
  /** Without it, the button submits its form. */
  onClick?: () => unknown;
  class?: string;
  disabled?: boolean;
  label?: string;
  children: ComponentChildren;
}

/** A button that waits while a change is under way. It keeps the focus, as `disabled` would not. */
export function ActionButton({ onClick, label, ...rest }: ActionButtonProps): JSX.Element {
  const { isBusy } = useActions();
  return (
    <button
      {...rest}
      type={onClick ? 'button' : 'submit'}
      aria-label={label}
      aria-disabled={isBusy}
      onClick={() => isBusy || onClick?.()}
    />
  );
}

export function RefusalNotice(): JSX.Element | null {
  const { refusal } = useActions();
  if (!refusal) return null;
  const isStale = refusal.code === 'VERSION_CONFLICT';
  return (
    <p class="refusal" role="alert">
      {isStale
        ? 'Someone else has just changed the game. Check the sheet and try again.'
        : refusal.message}
    </p>
  );
}
