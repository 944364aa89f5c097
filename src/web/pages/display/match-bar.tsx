import type { JSX } from 'preact';
import { describeEnd, gapOf, type Match, totalOf } from '../../bowling/match';
import { Fitted } from '../../ui/fitted';
import { UpOnPair } from './up';

/** Who is up on each lane of the pair, and how the teams stand. This lane and its team come first. */
export function MatchBar({ lane, match }: { lane: number; match: Match }): JSX.Element {
  const here = match.turns.find(({ laneNumber }) => laneNumber === lane);
  const there = match.turns.find(({ laneNumber }) => laneNumber !== lane);
  const sides = [...match.sides].sort(
    (a, b) => Math.abs(a.laneNumber - lane) - Math.abs(b.laneNumber - lane),
  );

  const winner = match.turns.length === 0 && winnerOf(match);
  return (
    <footer class="match">
      <UpOnPair here={here} there={there} ending={describeEnd(match)}>
        {winner && (
          <p>
            <Fitted text={winner} isSentence keeps={16} />
          </p>
        )}
      </UpOnPair>
      <div class="teams">
        <small class="quiet">Team</small>
        <small class="quiet">With hcp</small>
        <small class="quiet">Gap</small>
        <small class="quiet">Points</small>
        {sides.map((side, index) => [
          <b key="name" class={index === 0 ? 'own' : ''}>
            <Fitted text={side.name} />
          </b>,
          <b key="total">{side.hasForfeited ? 'Forfeit' : totalOf(match, side)}</b>,
          <span key="gap">{gapOf(match, side)}</span>,
          <b key="points">{side.points}</b>,
        ])}
      </div>
    </footer>
  );
}

/** Of the match if it is over, and else of its last game. */
function winnerOf({ sides, status, gameNumber }: Match): string | undefined {
  const isOver = status === 'COMPLETE';
  const [a, b] = sides.map(({ name, points, games }) => {
    const result = games[gameNumber - 1]?.result;
    return {
      name,
      figure: isOver ? points : result?.points == null ? undefined : result.pinsWithHandicap,
    };
  });
  if (a?.figure === undefined || b?.figure === undefined) return undefined;
  const [best, other] = a.figure > b.figure ? [a, b] : [b, a];
  const score = `${best.figure} – ${other.figure}`;
  return a.figure === b.figure ? `A tie, ${score}` : `${best.name} win ${score}`;
}
