import { Args, ArgsType, ID, Int, ObjectType } from 'type-graphql';
import { checkHistoryPage, historyOf, MAX_HISTORY_PAGE } from '../../center/read/history';
import { MAX_BOWLERS } from '../../game/checks';
import { type Game, type GameStatus, statusOf } from '../../game/game';
import { nextToUndo } from '../../game/report';
import { teamScore, teamScoreWithHandicap } from '../../game/totals';
import { turnOf } from '../../game/turn';
import type { RulesetName } from '../../scoring/rulesets';
import { GameStatusEnum, RulesetEnum } from '../enums';
import { CheckedBeforehand, Size, SizeOfPage } from '../extensions';
import { Always, Maybe } from '../fields';
import { BowlerType, toBowlerType } from './bowler.type';
import { GameEventType, toGameEventType } from './event.type';
import { TurnType } from './turn.type';

@ArgsType()
class HistoryArgs {
  @Always(() => Int, 'Only changes after this version.', 0)
  readonly afterVersion!: number;

  @Always(() => Int, 'How many, at most 500.', 100)
  readonly first!: number;
}

@ObjectType('Game', { description: 'Ten frames for 1 to 16 bowlers.' })
export class GameType {
  @Always(() => ID, 'Opaque, and the same for ever.')
  readonly id: string;

  @Always(() => Int, '1 when created, and one more with each change.')
  readonly version: number;

  @Maybe(() => Int, 'Where it is bowled, or was when it ended; null for a game with no lane.')
  readonly laneNumber: number | null;

  @Always(() => RulesetEnum, 'How it is scored.')
  readonly ruleset: RulesetName;

  @Always(() => GameStatusEnum, 'Whether it is still being bowled.')
  readonly status: GameStatus;

  @Maybe(() => ID, 'The match that it counts for, if any.')
  readonly matchId: string | undefined;

  constructor(private readonly game: Game) {
    this.id = game.id;
    this.matchId = game.match?.id;
    this.version = game.version;
    this.laneNumber = game.event.laneNumber;
    this.ruleset = game.ruleset;
    this.status = statusOf(game);
  }

  @Always(() => [BowlerType], 'In bowling order.')
  @Size(MAX_BOWLERS)
  get bowlers(): BowlerType[] {
    return this.game.bowlers.map(toBowlerType);
  }

  @Maybe(
    () => TurnType,
    'Who is up; null unless the game is in progress. In a match whose bowlers cross lanes, read `Match.turns` instead.',
  )
  get turn(): TurnType | null {
    const turn = turnOf(this.game);
    return turn && { id: this.id, ...turn, bowler: toBowlerType(turn.bowler) };
  }

  @Always(() => Int, "The sum of the bowlers' scores.")
  get score(): number {
    return teamScore(this.game);
  }

  @Always(() => Int, "The sum of the bowlers' scores and handicaps.")
  get scoreWithHandicap(): number {
    return teamScoreWithHandicap(this.game);
  }

  @Maybe(() => GameEventType, 'The change that `undo` would take back; null if there is none.')
  get nextUndo(): GameEventType | undefined {
    const version = nextToUndo(this.game);
    return version && toGameEventType(version);
  }

  @Always(() => Date, 'When it was started.')
  get createdAt(): Date {
    return new Date(this.game.createdAt);
  }

  @Always(() => Date, 'When it last changed.')
  get updatedAt(): Date {
    return new Date(this.game.event.at);
  }

  @Always(
    () => [GameEventType],
    'Every change up to `version`, oldest first, undone ones included.',
  )
  @SizeOfPage(MAX_HISTORY_PAGE)
  @CheckedBeforehand(checkHistoryPage)
  history(@Args(() => HistoryArgs) page: HistoryArgs): GameEventType[] {
    return historyOf(this.game, page).map(toGameEventType);
  }
}
