import { randomBytes, randomInt } from 'node:crypto';
import { badInput } from '../../refusal/checks';
import { quote } from '../../refusal/quote';
import { Refusal } from '../../refusal/refusal';
import type { Result, UseCase } from '../commit/commit';
import type { UnitOfWork } from '../commit/unit-of-work';
import { digestOf } from '../ids';
import type { IssueRequest } from './grant';

// RFC 8628's flow: a device shows a code, someone issues a token for that code, and the device collects it.

/** Without vowels a code spells nothing. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const CODE_LENGTH = 8;
const LASTS_MS = 10 * 60_000;
const MAX_WAITING = 200;

export interface NewPairing {
  readonly code: string;
  readonly secret: string;
  readonly expiresAt: number;
}

export interface Approval {
  readonly code: string;
  readonly page: string | null;
}

export function requestPairing(address: string): UseCase<unknown, Result & NewPairing> {
  return {
    request: { kind: 'requestPairing' },
    target: address,
    lock: ({ transaction }) => transaction.lock('player', [address]),
    async apply({ transaction }) {
      const code = Array.from(
        { length: CODE_LENGTH },
        () => LETTERS[randomInt(LETTERS.length)],
      ).join('');
      const [secret, expiresAt] = [randomBytes(24).toString('base64url'), Date.now() + LASTS_MS];
      if (
        (await transaction.savePairing({ code, digest: digestOf(secret), address, expiresAt })) >
        MAX_WAITING
      )
        throw new Refusal(
          'LIMIT_EXCEEDED',
          `An address can have at most ${MAX_WAITING} pairings open. Try again in ten minutes.`,
        );
      return { id: '', code: `${code.slice(0, 4)}-${code.slice(4)}`, secret, expiresAt };
    },
  };
}

export function checkApproval({ pairingCode, page = null }: IssueRequest): Approval | undefined {
  if (page !== null && !(/^\/[\w\-.~/?=&]{0,199}$/.test(page) && !/\/\/|\.\./.test(page)))
    throw badInput(
      `A page is a path on this server, such as "/lanes/7", and ${quote(page)} is not.`,
    );
  if (pairingCode != null)
    return {
      code: pairingCode
        .normalize('NFKC')
        .toUpperCase()
        .replace(/[\s\p{Pd}\p{C}]/gu, ''),
      page,
    };
  if (page !== null) throw badInput('A page needs a pairingCode.');
  return undefined;
}

export async function approve(
  { transaction }: UnitOfWork,
  { code, page }: Approval,
  tokenId: string,
): Promise<void> {
  if (await transaction.approvePairing(code, tokenId, page)) return;
  const message =
    'That code is mistyped, used or over ten minutes old. Type the one that the device shows now.';
  throw new Refusal('NOT_FOUND', message, { argument: 'pairingCode' });
}
