import type { JSX } from 'preact';
import { MAX_LANE } from '../../../game/checks';
import type { LaneState } from '../../connection/all-lanes';
import { DialogButton } from '../../ui/dialog';
import { upTo } from '../../ui/fields';
import { describeGame } from '../../ui/words';
import { LaneDialog } from './lane-dialog';
import { useTicks } from '../../ui/timers';
import { troubleOn } from '../../bowling/equipment';

/** Without `--lanes`, the desk shows this many, or one pair past the last in use. */
const USUAL_LANES = 24;
const MINUTE_MS = 60_000;

interface LaneTilesProps {
  lanes: ReadonlyMap<number, LaneState>;
  laneCount: number | null | undefined;
}

export function LaneTiles({ lanes, laneCount }: LaneTilesProps): JSX.Element {
  useTicks(MINUTE_MS / 2);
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
    <section class="tiles" aria-label="Lanes">
      {upTo(Math.ceil(count / 2)).map((pair) => (
        <div key={pair} class="two-tiles">
          {[2 * pair - 1, 2 * pair]
            .filter((number) => number <= count)
            .map((number) => (
              <Tile
                key={number}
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
                  }
                }
              />
            ))}
        </div>
      ))}
    </section>
  );
}

function Tile({ lane }: { lane: LaneState }): JSX.Element {
  const { number, visit, game } = lane;
  const [kind, state] = stateOf(lane);
  const trouble = troubleOn(lane);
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
      {visit && (
        <small>
          {timeSince(visit.openedAt)}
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

function timeSince(time: string): string {
  const minutes = Math.max(0, Math.floor((Date.now() - Date.parse(time)) / MINUTE_MS));
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
