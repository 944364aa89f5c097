import weakMemoize from '@emotion/weak-memoize';
import { bookingsOf } from '../../tournament/lanes/bookings';

/** Every viewer and every pair asks for the bookings of the same results. */
export const bookingsIn = weakMemoize(bookingsOf);
