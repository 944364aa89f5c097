import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pair, type Paired } from '../../client/pairing';
import { addressOf, PATH } from '../browser/address';
import { claimsOf, keepPaired, saveToken } from '../browser/token';
import { QrCode } from './link-code';

/** Shows a code until someone approves it, and then takes the token to its page. */
export function PairingCode(): JSX.Element {
  const [code, setCode] = useState<string>();
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    const gone = new AbortController();
    const wait = async (): Promise<void> => {
      const paired = await pair(addressOf('graphql'), setCode, gone.signal);
      if (!paired || take(paired)) return;
      return wait();
    };
    wait().catch((error: Error) => setFault(error.message));
    return () => gone.abort();
  }, []);
  if (!code) return <p class="quiet">{fault ?? 'Asking for a code…'}</p>;
  return (
    <div class="pairing">
      <p>
        <b role="status" aria-label="Pairing code">
          {code}
        </b>
        {PATH[0] === 'me'
          ? 'Scan this with a phone that has your pass, or type it there under “Sign in another phone”. The desk can type it too.'
          : 'Type this under “Pair a device” at the desk, or scan it with a phone of the staff’s.'}
      </p>
      <QrCode address={`${addressOf('approve')}#${code}`} />
    </div>
  );
}

/** Returns false for the wrong kind. Any guest can approve a code with their pass, and must not get a television by it. */
function take({ token, page }: Paired): boolean {
  const isPass = claimsOf(token)?.role === 'PLAYER';
  if (isPass !== (PATH[0] === 'me')) return false;
  const here = PATH[0] === 'pair' ? '' : PATH.join('/');
  const path = isPass || !page || /^\/pair\b/.test(page) ? here : page.slice(1);
  if (!isPass) keepPaired(token, path);
  if (path === PATH.join('/')) saveToken(token);
  else location.assign(addressOf(path));
  return true;
}
