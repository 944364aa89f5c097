import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  GetHighScoresDocument,
  type GetHighScoresQuery,
  type Ruleset,
} from '../../../schema/documents';
import { request } from '../shared/connection/api';
import { rulesetTitle, useRulesets } from '../shared/rulesets';
import { link, useStatus } from '../shared/connection/page';

const SHOWN = 5;
/** A burst of updates makes one query. */
const SETTLE_MS = 200;
/** Yesterday's scores must go at midnight, though no ball is rolled. */
const REFRESH_MS = 60_000;

interface Board {
  readonly ruleset: Ruleset;
  readonly scores: GetHighScoresQuery['highScores'];
}

/** Read again whenever `revision` changes. Each ruleset has its own list. */
export function HighScores({ revision }: { revision: number }): JSX.Element {
  const rulesets = useRulesets();
  const isLive = useStatus() === 'live';
  const [boards, setBoards] = useState<readonly Board[]>([]);

  useEffect(() => {
    if (!isLive) return undefined;
    let reading = new AbortController();
    const refresh = (): void => {
      reading.abort();
      reading = new AbortController();
      void Promise.all(rulesets.map(({ name }) => readBoard(name, reading.signal))).then(setBoards);
    };
    const soon = setTimeout(refresh, SETTLE_MS);
    const regularly = setInterval(refresh, REFRESH_MS);
    return () => {
      reading.abort();
      clearTimeout(soon);
      clearInterval(regularly);
    };
  }, [rulesets, revision, isLive]);

  const filled = boards.filter((board) => board.scores.length > 0);
  return (
    <section class="card" aria-labelledby="high-scores">
      <h2 id="high-scores">Today's high scores</h2>
      {filled.length === 0 && <p class="quiet">Nobody has finished a game today.</p>}
      {filled.map(({ ruleset, scores }) => (
        <div key={ruleset}>
          <h3 class="quiet">{rulesetTitle(ruleset)}</h3>
          <ol>
            {scores.map(({ bowler }) => (
              <li key={bowler.id} class="line">
                <bdi class="clipped">{bowler.name}</bdi>
                <b>{bowler.score}</b>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}

async function readBoard(ruleset: Ruleset, signal: AbortSignal): Promise<Board> {
  const since = new Date(new Date().setHours(0, 0, 0, 0)).toISOString();
  const { highScores } = await request(
    link,
    GetHighScoresDocument,
    { ruleset, since, first: SHOWN },
    signal,
  );
  return { ruleset, scores: highScores };
}
