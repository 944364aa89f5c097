import { readFileSync } from 'node:fs';

// Loaded into each server, to report what it has used. CPU time covers all its threads and the kernel.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send?.({
    cpuMicros: user + system,
    rssBytes: process.memoryUsage.rss(),
    // Not `maxRSS`, which begins at the size of the process that started this one.
    peakBytes: Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]) * 1024,
  });
});
process.on('disconnect', () => process.exit());
