import type { JSX } from 'preact';
import type { NewsFragment, SheetFragment } from '../../../schema/documents';
import { PinDiagram } from '../shared/bowling/pin-diagram';
import { counted, describeGame, describeTurn, rulesetTitle } from '../shared/words';
import { Fitted } from '../shared/ui/fitted';

export function StatusBar({
  game,
  news,
}: {
  game: SheetFragment;
  news: NewsFragment;
}): JSX.Element {
  const { turn, ruleset, bowlers } = game;
  return (
    <footer>
      {turn && <PinDiagram standing={turn.standing} />}
      <div class="turn">
        <p class="headline">
          <Fitted text={turn ? turn.bowler.name : describeGame(game)} />
        </p>
        <p>
          <Fitted
            text={turn ? `${describeTurn(turn)} · ${counted(turn.pinsLeft, 'pin')}` : result(game)}
          />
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

/** Only a finished card can win. */
function result({ bowlers, status }: SheetFragment): string {
  const finished = bowlers.filter(({ scorecard }) => scorecard.isComplete);
  const best = Math.max(...finished.map((bowler) => bowler.scoreWithHandicap));
  const [leader, another] = finished.filter((bowler) => bowler.scoreWithHandicap === best);
  if (status !== 'COMPLETE' || bowlers.length === 1 || !leader) return 'Thanks for bowling';
  return another ? `A tie at ${best}` : `Won with ${best} by ${leader.name}`;
}
