import type { JSX } from 'preact';
import type { LaneGame } from '../shared/connection/all-lanes';
import { rulesetTitle } from '../shared/rulesets';
import { describeEnd } from '../shared/sheet';

export function LaneCard({ lane, game }: { lane: number; game: LaneGame }): JSX.Element {
  const { turn } = game;
  return (
    <section class="card" aria-label={`Lane ${lane}`}>
      <div class="line">
        <h2>Lane {lane}</h2>
        <span class="quiet">{turn ? `Frame ${turn.frameNumber}` : describeEnd(game)}</span>
      </div>
      <ol>
        {game.bowlers.map(({ id, name, handicap, scoreWithHandicap }) => (
          <li key={id} class="line" aria-current={id === turn?.bowler.id}>
            <bdi class="clipped">{name}</bdi>
            {handicap !== 0 && <small class="quiet">with Hcp {handicap}</small>}
            <b>{scoreWithHandicap}</b>
          </li>
        ))}
      </ol>
      <div class="line links">
        <span class="quiet clipped">{rulesetTitle(game.ruleset)}</span>
        <a href={`/lanes/${lane}`}>Display</a>
        <a href={`/lanes/${lane}/score`}>Scorer</a>
      </div>
    </section>
  );
}
