import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../ui/dialog';
import { submitting } from '../ui/submitting';
import { authorization } from './token';

interface TokenDialogProps {
  reason?: string;
  onToken: (token: string) => void;
  onClose?: () => void;
}

export function TokenDialog({ reason, onToken, onClose }: TokenDialogProps): JSX.Element {
  const [text, setText] = useState('');
  const refused = authorization()
    ? 'That token is wrong or has expired.'
    : 'This centre is private.';
  return (
    <Dialog title="Token needed" onClose={onClose}>
      <form onSubmit={submitting(() => onToken(text))}>
        <p>{reason ?? refused} Ask the staff for a link or a token.</p>
        <label>
          Token
          <input
            type="password"
            required
            autocomplete="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button class="primary">Use this token</button>
      </form>
    </Dialog>
  );
}
