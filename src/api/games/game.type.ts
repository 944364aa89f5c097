import { Args, ArgsType, ID, Int, ObjectType } from 'type-graphql';
import { checkHistoryPage, historyOf } from '../../app/games/history';
import { MAX_BOWLERS } from '../../game/checks';
import { type Game, type GameStatus, idOf, statusOf } from '../../game/game';
import { nextToUndo } from '../../game/report';
import { teamScore, teamScoreWithHandicap } from '../../game/totals';
import { facesTenFresh, turnOf } from '../../game/turn';
import type { RulesetName } from '../../scoring/rulesets';
import { GameStatusEnum, RulesetEnum } from '../enums';
import { CheckedBeforehand, Size } from '../extensions';
import { Field, Optional } from '../fields';
import { BowlerType, toBowlerType } from './bowler.type';
import { GameEventType, toGameEventType } from './event.type';
import { TurnType } from './turn.type';

@ArgsType()
class HistoryArgs {
  @Field(() => Int, 'Only changes after this version.', { defaultValue: 0 })
  readonly afterVersion!: number;

  @Field(() => Int, 'How many, at most 500.', { defaultValue: 500 })
  readonly first!: number;
}

@ObjectType('PastName', { description: 'A name that a bowler or a thrower has, or has had.' })
class PastNameType {
  @Field(() => ID, 'Unique across all types.')
  readonly id!: string;

  @Field(() => ID, 'Whose it is. `eraseBowler` takes it, even after a removal.')
  readonly bowlerId!: string;

  @Field(() => String, 'As it was typed.')
  readonly name!: string;
}

@ObjectType('Game', { description: 'Ten frames for 1 to 16 bowlers.' })
export class GameType {
  @Field(() => ID, 'Opaque, and the same for ever.')
  readonly id: string;

  @Field(() => Int, '1 when created, and one more with each change.')
  readonly version: number;

  @Optional(() => Int, 'Where it is bowled, or was when it ended; null for a game with no lane.')
  readonly laneNumber: number | null;

  @Field(() => RulesetEnum, 'How it is scored.')
  readonly ruleset: RulesetName;

  @Field(() => GameStatusEnum, 'Whether it is still being bowled.')
  readonly status: GameStatus;

  @Optional(() => ID, 'The match that it counts for, if any.')
  readonly matchId: string | undefined;

  @Optional(() => ID, 'The tournament that it counts for, if any.')
  readonly tournamentId: string | undefined;

  @Optional(() => Int, 'Which game of its match, block or duel it is. Null in open play.')
  readonly gameNumber: number | undefined;

  @Field(
    () => Boolean,
    'Whether it changes lanes with the other game of its pair after each frame.',
  )
  readonly crossLane: boolean;

  constructor(private readonly game: Game) {
    this.id = game.id;
    this.gameNumber = game.competition?.gameNumber;
    this.crossLane = game.competition?.crossLane === true;
    this.matchId = idOf('match', game);
    this.tournamentId = idOf('tournament', game);
    this.version = game.version;
    this.laneNumber = game.event.laneNumber;
    this.ruleset = game.ruleset;
    this.status = statusOf(game);
  }

  @Field(() => [BowlerType], 'In bowling order.')
  @Size(MAX_BOWLERS)
  get bowlers(): BowlerType[] {
    return this.game.bowlers.map(toBowlerType);
  }

  @Field(() => [PastNameType], 'Every name in its history, oldest first.')
  @Size(MAX_BOWLERS)
  get pastNames(): PastNameType[] {
    return this.game.pastNames.map(({ id, name }, index) => ({
      id: `${id}:name${index}`,
      bowlerId: id,
      name,
    }));
  }

  @Optional(
    () => TurnType,
    'Who is up; null unless the game is in progress. While a pair crosses lanes, read `Lane.turn` or `Match.turns` instead.',
  )
  get turn(): TurnType | null {
    const turn = turnOf(this.game);
    return (
      turn && {
        id: this.id,
        ...turn,
        bowler: toBowlerType(turn.bowler),
        isFreshRack: facesTenFresh(turn),
      }
    );
  }

  @Field(() => Int, "The sum of the bowlers' scores.")
  get score(): number {
    return teamScore(this.game);
  }

  @Field(() => Int, "The sum of the bowlers' scores and handicaps.")
  get scoreWithHandicap(): number {
    return teamScoreWithHandicap(this.game);
  }

  @Optional(() => GameEventType, 'The change that `undo` would take back; null if there is none.')
  get nextUndo(): GameEventType | undefined {
    const version = nextToUndo(this.game);
    return version && toGameEventType(version);
  }

  @Field(() => Date, 'When it was started.')
  get createdAt(): Date {
    return new Date(this.game.createdAt);
  }

  @Field(() => Date, 'When it last changed.')
  get updatedAt(): Date {
    return new Date(this.game.event.at);
  }

  @Field(() => [GameEventType], 'Every change up to `version`, oldest first, undone ones included.')
  // Few games have more changes than this, whatever `first` allows.
  @Size(({ first }: HistoryArgs) => Math.min(Math.max(first, 1), 100))
  @CheckedBeforehand(checkHistoryPage)
  history(@Args(() => HistoryArgs) page: HistoryArgs): GameEventType[] {
    return historyOf(this.game, page).map(toGameEventType);
  }
}
