import { badInput, checkLength, checkText } from '../../checks';
import { checkLane } from '../../game/checks';
import type { Caller, Grant } from '../caller';
import { checkRole, forbidden } from './rights';

const MAX_LABEL_LENGTH = 60;

export interface GrantRequest extends Grant {
  readonly validForSeconds: number;
}

/** Returns the grant as it should be signed, if the caller may issue it. */
export function checkGrant(caller: Caller, request: GrantRequest): Grant {
  checkRole(caller, 'issueToken');
  if (caller.role === 'OPEN') {
    throw forbidden('This server has no staff token, so it issues no tokens.');
  }

  const { role, label, lane, gameId, validForSeconds } = request;
  if (validForSeconds < 1) throw badInput('validForSeconds must be at least 1.');
  const scopes = Number(lane != null) + Number(gameId != null);
  if (role === 'SCORER' && scopes !== 1) throw badInput('A scorer needs one of lane and gameId.');
  if (role === 'VIEWER' && scopes !== 0) throw badInput('A viewer takes neither lane nor gameId.');
  if (lane != null) checkLane(lane);
  const what = "A token's label";
  return {
    role,
    label: checkLength(what, checkText(what, label.trim()), MAX_LABEL_LENGTH),
    lane,
    gameId,
  };
}
