import type { JSX } from 'preact';
import { MAX_LANE } from '../../../game/checks';
import { timeSince, whatIsLeft } from '../../bowling/allowance';
import { troubleOn } from '../../bowling/equipment';
import type { LaneState } from '../../connection/all-lanes';
import { useNow } from '../../connection/hooks';
import { DialogButton } from '../../ui/dialog';
import { upTo } from '../../ui/fields';
import { describeGame } from '../../ui/words';
import { LaneDialog } from './lane-dialog';

/** Without `--lanes`, the desk shows this many, or one pair past the last in use. */
const USUAL_LANES = 24;

interface LaneTilesProps {
  lanes: ReadonlyMap<number, LaneState>;
  laneCount: number | null | undefined;
}

export function LaneTiles({ lanes, laneCount }: LaneTilesProps): JSX.Element {
  const now = useNow();
  const inUse = [...lanes.values()].filter(
    ({ game, visit, equipment, outOfOrder, isPractice }) =>
      game ?? visit ?? equipment ?? outOfOrder ?? isPractice,
  );
  const lastInUse = Math.max(0, ...inUse.map(({ number }) => number));
  const count = Math.max(
    lastInUse,
    laneCount ?? Math.min(Math.max(USUAL_LANES, lastInUse + 2), MAX_LANE),
  );
  return (
    <>
      <EndingNext lanes={inUse} now={now} />
      <section class="tiles" aria-label="Lanes">
        {upTo(Math.ceil(count / 2)).map((pair) => (
          <div key={pair} class="two-tiles">
            {[2 * pair - 1, 2 * pair]
              .filter((number) => number <= count)
              .map((number) => (
                <Tile
                  key={number}
                  now={now}
                  lane={
                    lanes.get(number) ?? {
                      id: '',
                      number,
                      isPractice: false,
                      isAbandoned: false,
                      gameIds: [],
                      visit: null,
                      game: null,
                      outOfOrder: null,
                      equipment: null,
                      call: null,
                    }
                  }
                />
              ))}
          </div>
        ))}
      </section>
    </>
  );
}

/** The lanes that will be free soonest, for a party that is waiting. */
function EndingNext({
  lanes,
  now,
}: {
  lanes: readonly LaneState[];
  now: number;
}): JSX.Element | null {
  const timed = lanes
    .flatMap(({ number, visit, game }) => {
      const left = whatIsLeft(visit, game, now);
      const at = left?.isSpent ? 0 : visit?.endsAt && Date.parse(visit.endsAt);
      return left && typeof at === 'number' ? { number, at, words: left.words } : [];
    })
    .sort((a, b) => a.at - b.at);
  if (timed.length === 0) return null;
  const next = timed
    .slice(0, 3)
    .map(({ number, words }) => `lane ${number} (${words.toLowerCase()})`);
  return <p>Ending next: {next.join(', ')}</p>;
}

function Tile({ lane, now }: { lane: LaneState; now: number }): JSX.Element {
  const { number, visit, game } = lane;
  const [kind, state] = stateOf(lane);
  const trouble = troubleOn(lane);
  const left = whatIsLeft(visit, game, now);
  const gameNumber = visit && game ? visit.gameIds.indexOf(game.id) + 1 : 0;
  const face = (
    <>
      <span class="line">
        <b>
          <span class="unseen">Lane</span> {number}
        </b>{' '}
        <span>{state}</span>
      </span>{' '}
      {(trouble ?? lane.equipment) && (
        <small class={trouble ? 'trouble' : 'sensed'}>
          <bdi>{lane.outOfOrder ?? trouble ?? 'Sensor online'}</bdi>
        </small>
      )}{' '}
      {visit && (
        <small class="party">
          <bdi>{visit.label}</bdi>
        </small>
      )}{' '}
      {left && <small class={left.isEnding ? 'left ending' : 'left'}>{left.words}</small>}{' '}
      {visit && (
        <small>
          {timeSince(visit.openedAt, now)}
          {gameNumber > 0 && ` · Game ${gameNumber}`}
        </small>
      )}{' '}
      <small>
        {game?.bowlers.map(({ id, name, scoreWithHandicap }, index) => (
          <span key={id}>
            {index > 0 && ', '}
            <bdi>{name}</bdi>&nbsp;{scoreWithHandicap}
          </span>
        ))}
      </small>
    </>
  );
  return (
    <DialogButton class={`tile ${kind}`} label={face}>
      <LaneDialog lane={lane} state={state} />
    </DialogButton>
  );
}

function stateOf({
  game,
  visit,
  isPractice,
  isAbandoned,
  outOfOrder,
}: LaneState): [look: string, words: string] {
  if (outOfOrder !== null) return ['closed', 'Out of order'];
  if (isAbandoned) return ['free', game?.turn ? 'Abandoned' : 'Free'];
  if (isPractice) return ['practice', 'Practice'];
  if (!game) return visit ? ['busy', 'Opened'] : ['free', 'Free'];
  const whole = game.matchId ? 'League' : game.tournamentId ? 'Tournament' : undefined;
  if (!game.turn) return [whole ? 'league over' : 'over', describeGame(game)];
  return [
    whole ? 'league' : 'busy',
    `${whole ? `${whole}, frame` : 'Frame'} ${game.turn.frameNumber}`,
  ];
}
