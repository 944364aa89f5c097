import type { Center } from '../center/center';
import type { Gate } from './gate/gate';
import type { ServerSettings } from './settings';
import type { Telemetry } from './telemetry';

/** What both transports work with. */
export interface Services {
  readonly center: Center;
  readonly gate: Gate;
  readonly settings: ServerSettings;
  readonly telemetry: Telemetry;
}
