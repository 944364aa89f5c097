import type { Player } from '../../game/player';
import type { Token } from '../../store/contract/tokens';
import { type Description, differences, type Fact, factsIn } from './facts';
import { marked } from './names';
import { laneIdOf } from './of-lane';

export function describePlayer(before: Player, after: Player): Description {
  const factsOf = ({ id, name, isPublic }: Player): Fact[] =>
    factsIn('Player', { name: marked(name, id), isPublic });
  return {
    about: [after.id],
    title: marked(after.name, after.id),
    details: differences(before, after, factsOf),
  };
}

/** A pass's label is its player's name, and a link's may be its party's. */
export function describeToken({
  id,
  role,
  label,
  lane,
  gameId,
  visitId,
  playerId,
}: Token): Description {
  const where = lane ? ` for lane ${lane}` : '';
  const own = visitId
    ? `a visit's link${where}`
    : `the ${role.toLowerCase()} token ${marked(label, id)}${where}`;
  return {
    about: [id, ...(lane ? [laneIdOf(lane)] : []), ...(gameId ? [gameId] : [])],
    title: playerId ? `a pass for ${marked(label, playerId)}` : own,
    details: [],
  };
}
