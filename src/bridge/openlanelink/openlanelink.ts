import { watch } from '../../client/requests';
import { every, type Surroundings } from '../clock';
import { HEARTBEAT_MS, sendHeartbeats } from '../heartbeats';
import { WatchMachineDocument } from '../operations.generated';
import { describe, type Uplink } from '../uplink';
import { listenToCameras } from './camera';
import * as events from './events';
import { Gateway } from './gateway';
import { Pinsetter } from './pinsetter';
import { Sensors } from './sensors';

const NO_PICTURE = 'A beam was broken, and the camera sent no picture.';
const RELAY = "A relay has failed on the pinsetters' node.";

export interface KitOptions {
  readonly gateway: string;
  readonly listen: number;
  readonly lanes: readonly number[];
  /** In metres. Without it, balls have no speed. */
  readonly beamSpacing?: number;
  readonly control: boolean;
}

interface Lane {
  readonly sensors: Sensors;
  /** Only with `--control`. */
  readonly pinsetter: Pinsetter | undefined;
  lastStatus?: events.Stamp & { readonly words: string };
}

/** Takes the place of OpenLaneLink's state machine. Resolves once it is listening. */
export async function startOpenLaneLink(
  options: KitOptions,
  uplink: Uplink,
  around: Surroundings,
): Promise<void> {
  const { clock, log } = around;
  const lanes = new Map<number, Lane>();
  let hasRelayFault = false;
  let tellFaults = (): void => undefined;
  const onHealth = (): void => tellFaults();
  const repeatPower = (): void => lanes.forEach(({ pinsetter }) => pinsetter?.repeatPower());

  const onStatus = (
    { statusCode: code, ballNumber }: events.GatewayEvent,
    stamp: events.Stamp,
    lane?: Lane,
  ): void => {
    if (code === events.HEARTBEAT) return repeatPower();
    if (code === events.RELAY_FAULT && !hasRelayFault) log(RELAY);
    if (code === events.RELAY_FAULT) hasRelayFault = true;
    else if (code === events.POWER_ANSWERED || code === events.CYCLE_DONE) {
      const words = `${code} ${ballNumber}`;
      if (lane?.lastStatus?.words === words && events.isEcho(lane.lastStatus, stamp, 0)) return;
      if (lane) lane.lastStatus = { ...stamp, words };
      hasRelayFault = false;
      lane?.pinsetter?.hearStatus(code, ballNumber);
    }
    tellFaults();
  };

  const onEvent = (event: events.GatewayEvent): void => {
    const { type, eventType, beamRole = events.NEAR_THE_BOWLER } = event;
    const lane = lanes.get(event.laneNumber);
    const stamp = { nodeMs: event.timestampMs, heardAt: clock.now() };
    if (type === 'statusEvent') onStatus(event, stamp, lane);
    if (type === 'laneEvent' && eventType === events.FOUL) lane?.sensors.hearFoul(stamp);
    if (type === 'beamEvent' && eventType === events.BEAM_BROKEN)
      lane?.sensors.hearBreak(beamRole, stamp, !!lane.pinsetter?.isCycling);
  };

  const onPicture = (number: number, standing: number[]): void => {
    const { sensors, pinsetter } = lanes.get(number) as Lane;
    const wasSilent = sensors.isCameraSilent;
    const { thrownAt, foul, crossingMs, isSweep } = sensors.hearPicture();
    const { beamSpacing } = options;
    const speedKmh = beamSpacing && crossingMs && (beamSpacing / crossingMs) * 3600;
    const ball = {
      lane: number,
      standing,
      foul,
      speedKmh,
      thrownAt,
      isFreshRack: pinsetter?.isFreshRack,
    };
    if (pinsetter?.isCycling || isSweep)
      log(`${describe(ball)}: dropped, as the machine was cycling.`);
    else uplink.report(ball, pinsetter?.hearBall(ball, crossingMs !== undefined));
    if (wasSilent) tellFaults();
  };

  const gateway = new Gateway(options.gateway, around, { onEvent, onHealth });
  for (const lane of options.lanes) {
    const sensors = new Sensors(clock, () => {
      log(`Lane ${lane}: ${NO_PICTURE}`);
      tellFaults();
    });
    const pinsetter = options.control ? new Pinsetter(lane, gateway, around, onHealth) : undefined;
    lanes.set(lane, { sensors, pinsetter });
  }
  const port = await listenToCameras(options.listen, options.lanes, onPicture, around);
  await gateway.start();

  const faultOf = (number: number): string | undefined => {
    const { sensors, pinsetter } = lanes.get(number) as Lane;
    const ofTheLane = pinsetter?.fault ?? (sensors.isCameraSilent ? NO_PICTURE : undefined);
    return gateway.fault ?? (hasRelayFault ? RELAY : ofTheLane);
  };
  tellFaults = sendHeartbeats(uplink.link, options.lanes, faultOf, around);
  every(around, HEARTBEAT_MS, repeatPower);
  for (const [lane, { pinsetter }] of lanes) {
    if (!pinsetter) continue;
    watch(uplink.link, WatchMachineDocument, { lane }, ({ laneUpdated }, isSnapshot) =>
      pinsetter.hearLane(laneUpdated, isSnapshot),
    );
  }
  log(
    `Listening for the cameras at http://127.0.0.1:${port}${options.control ? ', and moving the pinsetters' : ''}.`,
  );
}
