import type { JSX } from 'preact';
import { RULESET_NAMES, rulesetTitle } from '../../../scoring/rulesets';
import { GetHighScoresDocument } from '../../bowling/operations.generated';
import { useRead } from '../../connection/hooks';
import { link } from '../../connection/page';
import { useRevision } from '../../connection/revision';
import { Card, To } from '../../shell/page';
import { startOfToday } from '../../ui/words';

const SHOWN = 5;

/** Each ruleset has its own list. */
export function HighScores(): JSX.Element {
  const isLive = link.status.value === 'live';
  const boards = useRead(
    (ask) =>
      Promise.all(
        RULESET_NAMES.map(async (ruleset) => ({
          ruleset,
          ...(await ask(GetHighScoresDocument, { ruleset, since: startOfToday(), first: SHOWN })),
        })),
      ),
    [useRevision()],
  );
  const filled = boards?.filter(({ highScores }) => highScores.length > 0) ?? [];
  return (
    <Card title="Today's high scores">
      {filled.length === 0 && (
        <p class="quiet">
          {boards && isLive ? 'Nobody has finished a game today.' : 'Waiting for the server…'}
        </p>
      )}
      {filled.map(({ ruleset, highScores }) => (
        <div key={ruleset}>
          <h3 class="quiet">{rulesetTitle(ruleset)}, scratch</h3>
          <ol>
            {highScores.map(({ game, bowler }) => (
              <li key={bowler.id} class="line">
                <To path={`games/${game.id}`}>{bowler.name}</To>
                <b>{bowler.score}</b>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </Card>
  );
}
