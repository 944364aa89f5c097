import type { JSX } from 'preact';
import { rulesetTitle } from '../../../scoring/rulesets';
import type { LaneGame } from '../../connection/all-lanes';
import { Card, To } from '../../shell/page';
import { describeGame, STATUS_WORDS } from '../../ui/words';

export function LaneCard({ lane, game }: { lane: number; game: LaneGame }): JSX.Element {
  const { turn, matchId, tournamentId } = game;
  return (
    <Card
      title={`Lane ${lane}`}
      tools={<span class="quiet">{turn ? `Frame ${turn.frameNumber}` : describeGame(game)}</span>}
    >
      <ol class={game.bowlers.length > 6 ? 'long' : ''}>
        {game.bowlers.map(({ id, name, status, handicap, scoreWithHandicap }) => (
          <li
            key={id}
            class={status === 'ACTIVE' ? 'line' : 'line quiet'}
            aria-current={id === turn?.bowler.id}
          >
            <bdi class="clipped">{name}</bdi>
            <small class="quiet">
              {STATUS_WORDS[status] || (handicap !== 0 && `with ${handicap}`)}
            </small>
            <b>{scoreWithHandicap}</b>
          </li>
        ))}
      </ol>
      <div class="line links">
        <span class="quiet clipped">
          {matchId ? (
            <To path={`matches/${matchId}`}>Match</To>
          ) : tournamentId ? (
            <To path={`tournaments/${tournamentId}`}>Tournament</To>
          ) : (
            rulesetTitle(game.ruleset)
          )}
        </span>
        <To path={`lanes/${lane}`}>Display</To>
        <To path={`lanes/${lane}/score`}>Scorer</To>
      </div>
    </Card>
  );
}
