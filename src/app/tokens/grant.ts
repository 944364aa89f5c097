import { checkLane } from '../../game/checks';
import { badInput, checkLength, checkText } from '../../refusal/checks';
import type { Grant } from '../access/caller';

const MAX_LABEL_LENGTH = 60;

export interface IssueRequest extends Omit<Grant, 'visitId'> {
  readonly kind: 'issueToken';
  readonly validForSeconds: number;
  readonly endsWithVisit?: boolean | null;
  readonly renews?: boolean | null;
  readonly pairingCode?: string | null;
  readonly page?: string | null;
}

export function checkGrant({
  role,
  label,
  lane,
  gameId,
  playerId,
  leagueId,
  tournamentId,
  endsWithVisit,
  validForSeconds,
}: IssueRequest): Grant {
  if (validForSeconds < 1) throw badInput('validForSeconds must be at least 1.');
  const scopes = Number(lane != null) + Number(gameId != null);
  if (role === 'SCORER' && scopes !== 1) throw badInput('A scorer needs one of lane and gameId.');
  if (role === 'PINSETTER' && (gameId != null || endsWithVisit))
    throw badInput('A pinsetter may have a lane, but neither gameId nor endsWithVisit.');
  if (role !== 'SCORER' && role !== 'PINSETTER' && scopes !== 0)
    throw badInput(
      `${role === 'ORGANISER' ? 'An' : 'A'} ${role.toLowerCase()} takes neither lane nor gameId.`,
    );
  if ((role === 'PLAYER') !== (playerId != null))
    throw badInput("A player's pass needs a playerId, and no other token takes one.");
  if (Number(leagueId != null) + Number(tournamentId != null) !== Number(role === 'ORGANISER'))
    throw badInput(
      'An organiser needs one of leagueId and tournamentId, and no other token takes either.',
    );
  if (endsWithVisit && lane == null) throw badInput("Only a lane's scorer can end with the visit.");
  if (lane != null) checkLane(lane);
  const what = "A token's label";
  return {
    role,
    label: checkLength(what, checkText(what, label.trim()), MAX_LABEL_LENGTH),
    lane,
    gameId,
    playerId,
    leagueId,
    tournamentId,
  };
}
