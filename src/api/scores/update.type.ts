import { ObjectType } from 'type-graphql';
import type { Update } from '../../app/games/update';
import { findBowler } from '../../game/game';
import { reportOn, whereBallIs } from '../../game/report';
import { Field, Optional } from '../fields';
import { BowlerType, toBowlerType } from '../games/bowler.type';
import { GameEventType, toGameEventType } from '../games/event.type';
import { GameType } from '../games/game.type';
import { LaneType } from '../lanes/lane.type';
import { BallType } from '../scorecards/frame.type';

@ObjectType({ description: 'A change, and the whole game after it.' })
export class ScoreUpdate {
  constructor(private readonly update: Update) {}

  @Field(() => GameType, 'The game after the change; for a repeat, as it is now.')
  get game(): GameType {
    return new GameType(this.update.game);
  }

  @Field(
    () => GameEventType,
    "The change that this update reports; in a subscription's snapshot, the game's latest.",
  )
  get event(): GameEventType {
    return toGameEventType(this.update.reported);
  }

  @Field(
    () => Boolean,
    'True on subscribing, after skipped updates and for a repeated request: draw it, but do not celebrate.',
  )
  get isSnapshot(): boolean {
    return this.update.isSnapshot;
  }

  @Optional(
    () => LaneType,
    'In a subscription to lanes, the lane that this update is for. Otherwise the lane whose game this is, if any. Its `game` is as this change left it, and the rest as it is now.',
  )
  get lane(): LaneType | null {
    return this.update.lane && new LaneType(this.update.lane);
  }

  @Optional(
    () => BowlerType,
    'The bowler that the event concerns, as in `game`; null if there is none.',
  )
  get bowler(): BowlerType | undefined {
    const bowler = findBowler(this.update.game, reportOn(this.update.reported).bowlerId);
    return bowler && toBowlerType(bowler);
  }

  @Optional(
    () => BallType,
    'The ball that the event rolled, if it is still in `game`; null for any other change.',
  )
  get ball(): BallType | undefined {
    const place = whereBallIs(this.update.reported, this.update.game);
    return place && this.bowler?.scorecard.frames[place.frameIndex]?.balls[place.ballIndex];
  }
}
