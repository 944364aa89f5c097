import type { Center } from '../center/center';
import type { SharedAnswers } from './answers/shared-answers';
import type { Gate } from './gate/gate';
import type { ServerSettings } from './settings';
import type { Telemetry } from './telemetry';

/** What every transport works with. */
export interface Services {
  readonly center: Center;
  readonly gate: Gate;
  readonly answers: SharedAnswers;
  readonly settings: ServerSettings;
  readonly telemetry: Telemetry;
}
