import { Args, ArgsType, Ctx, Float, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import { needsFullRack } from '../../equipment/reading';
import { findBowler } from '../../game/game';
import { reportOn } from '../../game/report';
import type { Context } from '../context';
import { Field, Optional } from '../fields';
import { BallType } from '../scorecards/frame.type';
import { ScoreUpdate } from '../scores/update.type';
import { ReadingType, toReadingType } from './equipment.type';
import { LaneArgs } from './lane.args';

@ArgsType()
class ReportDeckArgs extends LaneArgs {
  @Field(() => [Int], 'The pins, 1 to 10, that stand after the ball.')
  readonly standing!: readonly number[];

  @Field(() => Boolean, 'Whether the bowler fouled.', { defaultValue: false })
  readonly foul!: boolean;

  @Optional(() => Float, 'One outside 1 to 80 is dropped, and the ball still counts.')
  readonly speedKmh?: number | null;

  @Optional(
    () => Boolean,
    'Whether the machine had just set ten pins. If the sheet says otherwise, the ball is in doubt.',
  )
  readonly isFreshRack?: boolean | null;

  @Field(
    () => Int,
    'How long ago the ball reached the pins. A retry has the same key and a larger one.',
    { defaultValue: 0 },
  )
  readonly msAgo!: number;
}

@ArgsType()
class ReportEquipmentArgs {
  @Field(() => [Int], 'The lanes that this holds for.')
  readonly lanes!: readonly number[];

  @Optional(() => String, 'What is wrong, if anything is, in up to 200 characters.')
  readonly fault?: string | null;
}

@ObjectType('DeckReport', {
  description: 'What the server made of a reading. A repeat gets the same.',
})
class DeckReportType {
  @Field(() => ReadingType, 'With its outcome.')
  readonly reading!: ReadingType;

  @Optional(() => BallType, 'Null unless scored.')
  readonly ball?: BallType;

  @Optional(() => Boolean, 'Whether the machine must now set ten pins. Null unless scored.')
  readonly needsFullRack?: boolean;
}

@Resolver()
export class SensorResolver {
  @Mutation(() => DeckReportType, {
    description:
      'Says which pins stand after a ball. The server scores it for whoever was up, or says why not. Send readings in the order thrown. PINSETTER tokens and staff.',
  })
  async reportDeck(
    @Args(() => ReportDeckArgs) args: ReportDeckArgs,
    @Ctx() { app, caller }: Context,
  ): Promise<DeckReportType> {
    const { reading, game } = await app.readings.report(caller, { kind: 'reportDeck', ...args });
    const bowler = game && findBowler(game, reportOn(game).bowlerId);
    return {
      reading: toReadingType(reading),
      ball: game && new ScoreUpdate({ game, reported: game, isSnapshot: false, lane: null }).ball,
      needsFullRack: bowler && needsFullRack(bowler),
    };
  }

  @Mutation(() => Boolean, {
    description:
      "A device's heartbeat: send it at once, and then every 10 seconds. Always true. PINSETTER tokens and staff.",
  })
  async reportEquipment(
    @Args(() => ReportEquipmentArgs) args: ReportEquipmentArgs,
    @Ctx() { app, caller }: Context,
  ): Promise<boolean> {
    await app.lanes.hear(caller, { kind: 'reportEquipment', ...args });
    return true;
  }
}
