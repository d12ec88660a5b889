// Registers the service worker, and offers a new version once all of it has arrived.

import { showBanner } from "./page/banner";

/** Resolves when the worker has kept the whole game, or cannot. `restart` saves the game and loads the page again. */
export async function keepForOffline(restart: () => Promise<void>): Promise<void> {
  const registration = await navigator.serviceWorker?.register("service_worker.js");
  if (!registration) {
    return;
  }
  const offerUpdate = (): void => {
    const { waiting, active } = registration;
    if (waiting && active) {
      const update = (): void => {
        navigator.serviceWorker.addEventListener("controllerchange", () => void restart());
        waiting.postMessage("take over");
      };
      showBanner("update", "A new version is ready.", { Restart: update });
    }
  };
  const installed = (): Promise<unknown> =>
    new Promise((resolve) => {
      const worker = registration.installing;
      return worker ? worker.addEventListener("statechange", resolve) : resolve(undefined);
    }).then(offerUpdate);
  registration.addEventListener("updatefound", installed);
  await installed();
}
