import type { JSX } from 'preact';
import type { LanePicture } from '../shared/connection/follow-lane';
import { rulesetTitle } from '../shared/rulesets';
import { describeEnd, describeTurn, type Game, PIN_ROWS, type Turn } from '../shared/sheet';

export function StatusBar({ game, news }: LanePicture): JSX.Element {
  const { turn, ruleset, bowlers } = game;
  return (
    <footer>
      {turn && <PinDiagram turn={turn} />}
      <div class="turn">
        <p class="headline clipped">{turn ? <bdi>{turn.bowler.name}</bdi> : describeEnd(game)}</p>
        <p class="clipped">
          {turn ? `${describeTurn(turn)} · ${describeDeck(turn)}` : result(game)}
        </p>
      </div>
      <div class="news quiet">
        <p class="clipped" aria-live="polite">
          {turn && news.event.summary}
        </p>
        <p class="clipped">
          {rulesetTitle(ruleset)}
          {bowlers.length > 1 && ` · Team ${game.scoreWithHandicap}`}
        </p>
      </div>
    </footer>
  );
}

/** When only their count is known, no pin is drawn as standing or as down. */
function PinDiagram({ turn }: { turn: Turn }): JSX.Element {
  const { standing } = turn;
  const stateOf = (pin: number): string =>
    standing ? (standing.includes(pin) ? 'standing' : 'down') : 'unknown';
  const label = standing ? `Pins standing: ${standing.join(', ')}` : describeDeck(turn);
  return (
    <svg viewBox="0 0 40 37" role="img" aria-label={label}>
      {PIN_ROWS.flatMap((pins, row) =>
        pins.map((pin, place) => (
          <circle
            key={pin}
            class={stateOf(pin)}
            cx={5 + row * 5 + place * 10}
            cy={5 + row * 9}
            r={4}
          />
        )),
      )}
    </svg>
  );
}

function describeDeck({ pinsLeft }: Turn): string {
  return pinsLeft === 1 ? '1 pin' : `${pinsLeft} pins`;
}

function result({ bowlers, status }: Game): string {
  const best = Math.max(...bowlers.map((bowler) => bowler.scoreWithHandicap));
  const [leader, another] = bowlers.filter((bowler) => bowler.scoreWithHandicap === best);
  if (status !== 'COMPLETE' || bowlers.length === 1) return 'Thanks for bowling';
  return another ? `A tie at ${best}` : `Won with ${best} by ${leader?.name}`;
}
