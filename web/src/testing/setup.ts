// Runs before each file of unit tests. They have no other tabs, and happy-dom has no channel to them.
class SilentChannel extends EventTarget {
  postMessage(): void {}
}

Object.assign(globalThis, { BroadcastChannel: SilentChannel });
