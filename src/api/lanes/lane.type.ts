import weakMemoize from '@emotion/weak-memoize';
import { ID, Int, ObjectType } from 'type-graphql';
import type { LaneMention, LaneView } from '../../app/lanes/views';
import { lastBallOn } from '../../equipment/last-ball';
import { Awaited, Size } from '../extensions';
import { Field, Optional } from '../fields';
import { GameType } from '../games/game.type';
import {
  EquipmentType,
  LaneBallType,
  ReadingType,
  toLaneBallType,
  toReadingType,
} from './equipment.type';
import { LaneTurnType, toLaneTurnType } from './lane-turn.type';
import { CallType, toVisitType, VisitType } from './visit.type';

type Soon<T> = T | Promise<T>;

@ObjectType('Lane', { description: 'Where games are bowled, one at a time.' })
export class LaneType {
  @Field(() => ID, 'The same from game to game.')
  readonly id: string;

  @Field(() => Int, '1 to 999.')
  readonly number: number;

  @Optional(
    () => GameType,
    'The game last started or moved here. It stays when it is over, until the next one. Null once it moves away, or the lane is cleared.',
  )
  readonly game: GameType | null;

  #view: Soon<LaneView> | undefined;

  constructor(private readonly lane: LaneMention) {
    this.id = `lane-${lane.number}`;
    this.number = lane.number;
    this.game = lane.game && new GameType(lane.game);
  }

  @Optional(() => VisitType, 'The party that has been given it, if any.')
  @Awaited()
  get visit(): Soon<VisitType | null> {
    return this.#read(({ visit }) => visit && toVisitType(visit));
  }

  @Optional(() => CallType, 'Until `endCall`, or the end of the visit.')
  @Awaited()
  get call(): Soon<CallType | null> {
    return this.#read(({ call }) => call && { ...call, since: new Date(call.since) });
  }

  // Not a field of a game, or anyone could walk back from a public player's game to strangers' older ones.
  @Field(
    () => [ID],
    "The games of the party that is here, oldest first: its visit's, and those that mostly the same people bowled just before the lane's game.",
  )
  @Awaited()
  get gameIds(): Soon<string[]> {
    return this.#read(({ game, visit, isAbandoned }) => {
      const series = game && !isAbandoned ? [...game.earlierIds, game.id] : [];
      return [...series.filter((id) => !visit?.gameIds.includes(id)), ...(visit?.gameIds ?? [])];
    });
  }

  @Field(() => Boolean, 'While true, `rollBall(lane:)` is refused with PRACTICE.')
  @Awaited()
  get isPractice(): Soon<boolean> {
    return this.#read(({ isPractice }) => isPractice);
  }

  @Field(
    () => Boolean,
    'True once nothing has happened here for six hours. Whatever needs the lane then stops its game.',
  )
  @Awaited()
  get isAbandoned(): Soon<boolean> {
    return this.#read(({ isAbandoned }) => isAbandoned);
  }

  @Optional(
    () => LaneTurnType,
    "Whose ball `rollBall(lane:)` would be. While a pair crosses, they may be in the other lane's game.",
  )
  @Awaited()
  get turn(): Soon<LaneTurnType | null> {
    return this.#read(({ turn }) => turn && toLaneTurnType(turn));
  }

  @Optional(
    () => LaneBallType,
    'The latest ball bowled here that is on the sheet of a game on its pair.',
  )
  @Awaited()
  get lastBall(): Soon<LaneBallType | undefined> {
    return this.#read(({ pair }) => {
      const last = lastBallOn(pair, this.number);
      return last && toLaneBallType(`${this.id}:ball`, last);
    });
  }

  @Optional(
    () => EquipmentType,
    'Null on a lane with no sensor, or whose sensor has been silent for a week.',
  )
  @Awaited()
  get equipment(): Soon<EquipmentType | null> {
    const id = `${this.id}:equipment`;
    return this.#read(({ health }) => health && { ...health, id, since: new Date(health.since) });
  }

  @Field(
    () => [ReadingType],
    "Balls that the sensor saw and that the sheet may lack, since the lane's game began: the last ten, oldest first.",
  )
  @Size(10)
  @Awaited()
  get setAside(): Soon<ReadingType[]> {
    return this.#read(({ machine }) => machine.setAside.map(toReadingType));
  }

  @Optional(() => String, 'The reason, or null while the lane is in service.')
  @Awaited()
  get outOfOrder(): Soon<string | null> {
    return this.#read(({ machine }) => machine.outOfOrder);
  }

  @Field(
    () => Boolean,
    "True while it is in service and has a visit, practice or a game in progress, its pair's included where they cross. False once an allowance is spent and its last game is over.",
  )
  @Awaited()
  get needsPower(): Soon<boolean> {
    return this.#read(({ needsPower }) => needsPower);
  }

  @Field(() => Int, 'One more with each `resetPins`.')
  @Awaited()
  get pinResets(): Soon<number> {
    return this.#read(({ machine }) => machine.pinResets);
  }

  #read<T>(pick: (view: LaneView) => T): Soon<T> {
    const view = (this.#view ??= this.lane.now());
    return view instanceof Promise ? view.then(pick) : pick(view);
  }
}

export const toLaneType = weakMemoize(
  (view: LaneView) => new LaneType({ number: view.number, game: view.game, now: () => view }),
);
