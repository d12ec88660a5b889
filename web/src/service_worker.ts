// Keeps one whole build, and serves it with or without a network. Files are named by their content, and a new build
// takes over only once all of it is here, so a page never gets files of two builds.

import { storageName } from "./storage_name";

/** TypeScript's libraries for pages and for workers cannot be used together. */
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  /** The built file's first line sets it, where `freeexile export` can change it. The page's hash names the whole build. */
  site: { pageIntegrity: string; integrities: Record<string, string> };
  location: Location;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { site } = self;
const resolve = (url: string): string => new URL(url, self.location.href).href;
const CACHE = storageName(self.location.href);
const PAGE_URLS = [resolve("."), resolve("index.html")];
const PAGE_KEY = resolve(`index.html?${encodeURIComponent(site.pageIntegrity)}`);
const KEYS = new Set([PAGE_KEY, ...Object.keys(site.integrities).map(resolve)]);

async function keep(cache: Cache, key: string, url: string, integrity: string): Promise<void> {
  if (!(await cache.match(key))) {
    const response = await fetch(url, { integrity, cache: "no-cache" });
    // A copy, since a response that was redirected cannot answer a navigation.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    await cache.put(key, new Response(await response.blob(), { headers }));
  }
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await keep(cache, PAGE_KEY, "index.html", site.pageIntegrity);
  for (const [url, integrity] of Object.entries(site.integrities)) {
    await keep(cache, url, url, integrity);
  }
}

async function activate(): Promise<void> {
  const cache = await caches.open(CACHE);
  const outdated = (await cache.keys()).filter((request) => !KEYS.has(request.url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const key = PAGE_URLS.includes(origin + pathname) ? PAGE_KEY : origin + pathname;
  if (KEYS.has(key)) {
    event.respondWith(caches.match(key, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  }
});
