const tasks: (() => unknown)[] = [];

/** Runs after the current test, last in first out, so that clients close before their server. */
export function onCleanup(task: () => unknown) {
  tasks.push(task);
}

afterEach(async () => {
  for (const task of tasks.splice(0).reverse()) await task();
});
