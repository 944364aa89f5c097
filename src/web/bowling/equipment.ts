import { KMH_PER_MPH } from '../../equipment/reading';
import type { SensingFragment } from './operations.generated';

export type Equipped = Pick<SensingFragment, 'outOfOrder' | 'equipment'>;

/** Why a lane that has a sensor, or is out of order, is not scoring by itself. */
export function troubleOn({ outOfOrder, equipment }: Equipped): string | undefined {
  if (outOfOrder !== null) return `Out of order: ${outOfOrder}`;
  if (equipment?.status === 'SILENT') return "The lane's sensor has gone silent.";
  return equipment?.status === 'FAULT' ? `Equipment fault: ${equipment.fault}` : undefined;
}

export function describeSpeed(
  kmh: number | null | undefined,
  unit: 'MPH' | 'KMH' | undefined,
): string {
  if (!kmh || !unit) return '';
  return unit === 'MPH' ? `${(kmh / KMH_PER_MPH).toFixed(1)} mph` : `${kmh.toFixed(1)} km/h`;
}
