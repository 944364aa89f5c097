import { Arg, Ctx, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from './context';
import { SpeedUnitEnum } from './enums';
import { Size } from './extensions';
import { Field, Optional } from './fields';

@ObjectType('Backups', { description: "How this server's backups are going." })
class BackupsType {
  @Optional(() => Date, 'The last one that was written and read back whole.')
  readonly lastAt?: Date;

  @Optional(() => String, 'Why the latest try failed, if it did.')
  readonly failure?: string;

  @Field(
    () => Boolean,
    'True if they are on the disk that the database is on, and would be lost with it.',
  )
  readonly sharesDisk!: boolean;
}

@ObjectType('LaneUse', {
  description:
    "One lane's use in a period. A game here is one bowler's card with at least one ball.",
})
class LaneUseType {
  @Field(() => ID, 'Names this lane and this period.')
  readonly id!: string;

  @Field(() => Int, '1 to 999.')
  readonly laneNumber!: number;

  @Field(() => Int, 'Those that were opened in the period, and were last on this lane.')
  readonly visits!: number;

  @Field(() => Int, "How long they lasted. An abandoned visit's end with its last activity.")
  readonly minutes!: number;

  @Field(() => Int, 'Those that began in the period, and were last on this lane.')
  readonly openPlayGames!: number;

  @Field(() => Int, 'As `openPlayGames`, for matches.')
  readonly leagueGames!: number;

  @Field(() => Int, 'As `openPlayGames`, for tournaments.')
  readonly tournamentGames!: number;
}

@Resolver()
export class CentreResolver {
  @Query(() => Int, {
    nullable: true,
    description: 'How many lanes the centre has, as `--lanes` says; null if it is not set.',
  })
  laneCount(@Ctx() { app }: Context): number | undefined {
    return app.options.lanes;
  }

  @Query(() => String, {
    nullable: true,
    description: 'As `--centre-name` says; null if it is not set.',
  })
  centreName(@Ctx() { app }: Context): string | undefined {
    return app.options.centreName;
  }

  @Query(() => SpeedUnitEnum, { description: 'As `--speed-unit` says.' })
  speedUnit(@Ctx() { app }: Context): string {
    return app.options.speedUnit.toUpperCase();
  }

  @Query(() => Boolean, {
    description:
      "Whether a lane's tablet starts open play only during a visit, as `--desk-opens-lanes` says.",
  })
  deskOpensLanes(@Ctx() { app }: Context): boolean {
    return app.options.deskOpensLanes;
  }

  @Query(() => Date, {
    description: "For a screen that counts down, as a television's own clock may be wrong.",
  })
  serverTime(): Date {
    return new Date(Date.now());
  }

  @Query(() => BackupsType, {
    nullable: true,
    description: 'Null on a server that takes none. Staff only.',
  })
  backups(@Ctx() { app }: Context): BackupsType | undefined {
    const status = app.options.backupStatus?.();
    return status && { ...status, lastAt: status.lastAt ? new Date(status.lastAt) : undefined };
  }

  @Query(() => [LaneUseType], {
    description: 'A row for each lane that was used, by number. Staff only.',
  })
  @Size(100)
  async laneUse(
    @Arg('since', () => Date, { description: 'From this time.' }) since: Date,
    @Arg('until', () => Date, { description: 'Up to this time, but not at it.' }) until: Date,
    @Ctx() { app }: Context,
  ): Promise<LaneUseType[]> {
    const rows = await app.lanes.use(since, until);
    return rows.map((row) => ({ ...row, id: ['use', row.laneNumber, +since, +until].join(':') }));
  }
}
