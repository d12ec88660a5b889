// The newest tab plays. It asks the one before to save and stop, and waits a moment for that.
// Saves are safe even if that tab does not answer: see `database.ts`.

const MAX_WAIT_MS = 5000;
/** Without HTTPS there are no locks, so a tab cannot know whether another is there. */
const BLIND_WAIT_MS = 1000;

const sleep = (milliseconds: number): Promise<void> => new Promise((wake) => setTimeout(wake, milliseconds));

/** `leave` is called when a later tab wants the game. */
export async function takeOver(name: string, leave: () => Promise<void>): Promise<void> {
  const channel = new BroadcastChannel(name);
  channel.postMessage("leave");
  const left = new Promise<void>((resolve) => {
    channel.onmessage = () => {
      channel.close();
      void leave().finally(resolve);
    };
  });
  if (!isSecureContext) {
    return sleep(BLIND_WAIT_MS);
  }
  const locked = new Promise<void>((resolve, reject) => {
    navigator.locks.request(name, () => (resolve(), left)).catch(reject);
  });
  await Promise.race([locked, sleep(MAX_WAIT_MS)]);
}
