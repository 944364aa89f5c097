import type { JSX } from 'preact';
import { whatIsLeft } from '../../bowling/allowance';
import { troubleOn } from '../../bowling/equipment';
import { useMovedTo } from '../../bowling/moved';
import { type AtTheLaneFragment, GetHighScoresDocument } from '../../bowling/operations.generated';
import { useNow, useRead } from '../../connection/hooks';
import type { GetCentreQuery } from '../../connection/operations.generated';
import { Fitted } from '../../ui/fitted';
import { useTicks } from '../../ui/timers';
import { noSuchLane, startOfToday } from '../../ui/words';
import './idle.css';

const REFRESH_MS = 30_000;

interface IdleProps {
  lane: number;
  /** It is there during a game too, so that it knows whose party has left. */
  isShown: boolean;
  pair: AtTheLaneFragment | undefined;
  centre: GetCentreQuery | null | undefined;
}

export function Idle({ lane, isShown, pair, centre }: IdleProps): JSX.Element | null {
  const newLane = useMovedTo(pair);
  const now = useNow();
  if (!isShown) return null;
  const { visit, isPractice } = pair?.lane ?? {};
  const news = [
    pair && troubleOn(pair.lane),
    visit && (visit.label ? `Welcome, ${visit.label}` : 'Welcome'),
    whatIsLeft(visit, null, now)?.words,
    isPractice && 'Practice: balls do not count yet',
    newLane && `Moved to lane ${newLane}`,
  ].filter((each) => typeof each === 'string');
  const otherwise =
    noSuchLane(lane, centre?.laneCount) ??
    (pair === undefined ? 'Connecting…' : 'Ready when you are');
  return (
    <div class="idle">
      <div class="greeting">
        {centre?.centreName && (
          <p class="centre">
            <Fitted text={centre.centreName} />
          </p>
        )}
        <h1>Lane {lane}</h1>
        {news.map((text) => (
          <p key={text} class="headline">
            <Fitted text={text} wraps />
          </p>
        ))}
        {news.length === 0 && <p class="quiet">{otherwise}</p>}
      </div>
      {news.length === 0 && <HighScores />}
    </div>
  );
}

/** It asks now and then, so that an idle display need not hear of every lane's balls. */
function HighScores(): JSX.Element | null {
  const asked = useTicks(REFRESH_MS);
  const scores = useRead(
    (ask) => ask(GetHighScoresDocument, { since: startOfToday(), first: 5 }),
    [asked],
  )?.highScores;
  if (!scores?.length) return null;
  return (
    <section>
      <h2>Today's high scores</h2>
      <ol>
        {scores.map(({ bowler }) => (
          <li key={bowler.id}>
            <span>
              <Fitted text={bowler.name} />
            </span>
            <b>{bowler.score}</b>
          </li>
        ))}
      </ol>
      <small class="quiet">Scratch, under standard rules</small>
    </section>
  );
}
