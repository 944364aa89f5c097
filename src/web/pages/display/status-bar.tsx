import type { JSX } from 'preact';
import type { SheetFragment } from '../../../client/operations.generated';
import { counted } from '../../../text/counted';
import { PinDiagram } from '../../bowling/pin-diagram';
import { Fitted } from '../../ui/fitted';
import { describeGame, describeTurn, whoIsUp } from '../../ui/words';

/** What happened stands at the end of a summary, after the name. */
const POINT_OF_THE_NEWS = 36;
const LONGEST_NAMES = 36;

export function StatusBar({
  game,
  summary,
}: {
  game: SheetFragment;
  summary: string;
}): JSX.Element {
  const { turn } = game;
  if (!turn) return <Ending game={game} />;
  return (
    <footer>
      <PinDiagram standing={turn.standing} />
      <div class="turn">
        <p class="headline">
          <Fitted text={whoIsUp(turn)} />
        </p>
        <p>
          {describeTurn(turn)} · {counted(turn.pinsLeft, 'pin')}
        </p>
      </div>
      <p class="news quiet" aria-live="polite">
        <Fitted text={summary} isSentence wraps keeps={POINT_OF_THE_NEWS} />
      </p>
      <TeamTotal game={game} />
    </footer>
  );
}

function Ending({ game }: { game: SheetFragment }): JSX.Element {
  const winners = winnersOf(game);
  const [first, second] = winners;
  const names = winners.map(({ name }) => name).join(' and ');
  // The winners' rows are lit, so names that would not fit can go.
  const tie = names.length > LONGEST_NAMES ? 'A tie at' : `${names} tie at`;
  const result = first && `${second ? tie : `${names} wins with`} ${first.scoreWithHandicap}`;
  return (
    <footer class={game.status === 'COMPLETE' ? 'ending' : ''}>
      <p class="verdict">{describeGame(game)}</p>
      <p class="turn headline">
        <Fitted text={result ?? 'Thanks for bowling'} isSentence keeps={20} />
      </p>
      <TeamTotal game={game} />
    </footer>
  );
}

function TeamTotal({ game }: { game: SheetFragment }): JSX.Element | null {
  return game.bowlers.length > 1 ? (
    <p class="together">
      <small>Team</small> <b>{game.scoreWithHandicap}</b>
    </p>
  ) : null;
}

/** Only a finished card can win, and only in company. */
export function winnersOf({ bowlers, status }: SheetFragment): SheetFragment['bowlers'] {
  if (status !== 'COMPLETE' || bowlers.length === 1) return [];
  const finished = bowlers.filter(({ scorecard }) => scorecard.isComplete);
  const best = Math.max(...finished.map((bowler) => bowler.scoreWithHandicap));
  return finished.filter((bowler) => bowler.scoreWithHandicap === best);
}
