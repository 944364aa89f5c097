// What the pages, the rules and Preact use that Chromium 68, or Safari on iOS 15.0, lacks.
import 'core-js/modules/es.array.at';
import 'core-js/modules/es.array.find-last-index';
import 'core-js/modules/es.array.flat-map';
import 'core-js/modules/es.array.to-spliced';
import 'core-js/modules/web.queue-microtask';
import 'event-submitter-polyfill';
