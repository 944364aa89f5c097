export default async function tearDown() {
  await (globalThis as { cluster?: { remove(): Promise<void> } }).cluster?.remove();
}
