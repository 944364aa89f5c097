import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addressOf, SUBJECT } from '../../browser/address';
import { LinkCode } from '../../connection/link-code';
import { Dialog, DialogButton } from '../../ui/dialog';

export function ShareButton(): JSX.Element {
  return (
    <DialogButton label="Share">
      <ShareDialog />
    </DialogButton>
  );
}

/** Browsers share and copy only over HTTPS. Elsewhere the link is there to scan or select. */
function ShareDialog(): JSX.Element {
  const [copied, setCopied] = useState<string>();
  const url = addressOf(`games/${SUBJECT}`);
  const copy = (): unknown =>
    navigator.clipboard.writeText(url).then(
      () => setCopied('Copied.'),
      () => setCopied('This browser will not copy it. Select the link instead.'),
    );
  return (
    <Dialog title="Share this game" closeLabel="Close">
      <LinkCode address={url} note="Anyone with this link can watch the game, but not change it." />
      <div class="row even">
        {'share' in navigator && (
          // It rejects when the person changes their mind.
          <button
            type="button"
            onClick={() => void navigator.share({ url }).catch(() => undefined)}
          >
            Send it
          </button>
        )}
        {'clipboard' in navigator && (
          <button type="button" onClick={copy}>
            Copy the link
          </button>
        )}
      </div>
      <p class="quiet" role="status">
        {copied}
      </p>
    </Dialog>
  );
}
