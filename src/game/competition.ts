import type { MatchLink } from './event';

/** What a game knows of the league match or the tournament that it counts for. */
export interface CompetitionLink extends Pick<MatchLink, 'gameNumber' | 'crossLane'> {
  readonly kind: 'match' | 'tournament';
  readonly id: string;
  /** The same for games that share a pair: a match's, or those of a tournament that started together. */
  readonly startId: string;
  readonly stage?: number;
  /** 0 in a block. */
  readonly duel?: number;
}

export function competitionFrom({ tournament, ...link }: MatchLink): CompetitionLink {
  return { ...link, startId: link.id, kind: tournament ? 'tournament' : 'match', ...tournament };
}
