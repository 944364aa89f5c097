const tasks: (() => unknown)[] = [];

/** Runs after the current test, last in first out, so that clients close before their server. */
export function onCleanup(task: () => unknown) {
  tasks.push(task);
}

export async function cleanUp() {
  for (const task of tasks.splice(0).reverse()) await task();
}

// The chaos run and the benchmark use these helpers too, outside jest.
if (typeof afterEach === 'function') afterEach(cleanUp);
