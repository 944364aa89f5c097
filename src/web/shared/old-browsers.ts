// What the display and Preact use that Chromium 68 lacks.
import 'core-js/modules/es.array.flat-map';
import 'core-js/modules/web.queue-microtask';
