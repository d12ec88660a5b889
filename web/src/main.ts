// Starts the page: asks what a link needs asked, loads the game and its data, and ends it with a reason.

import build from "build-info";
import { Atlases } from "./atlases";
import { playSound } from "./audio";
import { bundledFiles } from "./bundle";
import type { Entry } from "./database";
import { copyText, offerDownload } from "./dom";
import { download } from "./downloads";
import { Draft, storedDraft } from "./draft";
import { listenToGamepads } from "./gamepads";
import { fetchFromIndexes } from "./indexes";
import { listenToInput } from "./input";
import { REPLAY_FRAGMENT, type Visit, visitOfAddress } from "./links";
import { connectGuests } from "./network";
import { keepForOffline } from "./offline";
import { showBanner } from "./page/banner";
import { type Actions, showDialog } from "./page/dialog";
import { Loader } from "./page/loader";
import { addMenu } from "./page/menu";
import { Program } from "./program";
import { exposeApi } from "./public_api";
import { Saving } from "./saving";
import { overlayTextField } from "./text_field";

const WITHOUT_MODS = "without-mods";
const CONTEXT_OPTIONS = {
  alpha: false,
  antialias: false,
  stencil: true,
  powerPreference: "high-performance",
};

const canvas = document.getElementById("glcanvas") as HTMLCanvasElement;
const query = new URLSearchParams(location.search);
const loader = new Loader();
const program = new Program(canvas, {
  copy: (text) => void copyText(text).then((isCopied) => isCopied || showBanner(text, `Copy this: ${text}`)),
  crashed: (cause) => fail(cause),
});
const { bridge } = program;
const saving = new Saving(program, () =>
  end("The game has moved to another tab", ["It runs in one tab at a time."], { "Play here": reload }),
);
const api = exposeApi(program);
let hasEnded = false;
let hasMods = false;

function reload(): void {
  location.reload();
}

async function restart(fragment = location.hash): Promise<void> {
  await saving.save();
  history.replaceState(null, "", location.pathname + location.search + fragment);
  reload();
}

/** Saves the game if it still runs, and stops it for good. Only the first reason is shown. */
function end(title: string, texts: string[], actions: Actions): void {
  if (hasEnded) {
    return;
  }
  hasEnded = true;
  // Saving comes first in a frame, so it is done even if drawing then fails.
  const saved = saving.save();
  program.stop();
  api.stopped(new Error([title, ...texts].join(". ")));
  loader.isShown = false;
  void saved.then(() => showDialog(title, texts, { ...actions, ...saving.rescueActions() }));
}

function fail(cause: string): void {
  const withoutMods = { "Switch mods off": () => (location.search = WITHOUT_MODS) };
  const texts = ["It goes on from its last save.", cause];
  end("The game has stopped", texts, { Restart: reload, ...(hasMods && withoutMods) });
}

function listenForEnd(): void {
  canvas.addEventListener("webglcontextlost", () => {
    const texts = ["This happens when memory is short or a driver restarts. Your game is saved."];
    end("The browser has taken the graphics away", texts, { Restart: reload });
  });
  bridge.on("closed", ({ error }) => {
    program.stop();
    return error ? fail(error) : end("The game is saved", [], { Play: reload });
  });
  bridge.on("watch_replay", () => void Promise.resolve().then(() => restart(REPLAY_FRAGMENT)));
  // Another link has been opened in this tab.
  addEventListener("hashchange", () => void restart());
}

function sendStart({ purpose, mod }: Visit, entries: Map<string, Entry>): void {
  for (const [path, { modified, bytes }] of entries) {
    bridge.send({ type: "stored", path, modified }, bytes);
  }
  if (mod) {
    bridge.send({ type: "edit_mod", files: Object.fromEntries(mod) });
  }
  bridge.send({
    type: "start",
    purpose,
    build: build.number,
    atlases: Object.keys(build.atlases),
    sampleRate: playSound(program),
    isWithoutMods: query.has(WITHOUT_MODS),
    isTouchScreen: matchMedia("(pointer: coarse)").matches,
    isProbed: query.has("probe"),
  });
  if (query.has(WITHOUT_MODS)) {
    history.replaceState(null, "", location.pathname);
  }
}

function addPageMenu({ purpose, mod }: Visit, entries: Map<string, Entry>): void {
  const draft = new Draft(bridge, canvas, mod ?? storedDraft(entries));
  const showFailure = (): void =>
    showBanner("editor", "The editor could not be loaded. Load the page again.");
  const edit = { "Edit a mod": () => void draft.openEditor().catch(showFailure) };
  const leave = { "Go to my own game": () => void restart("") };
  addMenu(
    bridge,
    canvas,
    { play: edit, join: edit, try_mod: { ...edit, ...leave }, replay: leave }[purpose.type],
  );
  bridge.on("download", ({ name }, bytes) => offerDownload(name, bytes));
}

async function run(): Promise<void> {
  if (!canvas.getContext("webgl2", CONTEXT_OPTIONS)) {
    const advice =
      "Update the browser, or switch on hardware acceleration in its settings. Your saves are not harmed.";
    return end("This browser has no WebGL 2", [advice], { "Try again": reload });
  }
  const visit = await visitOfAddress();
  const access = ({ play: "own", join: "own", try_mod: "none", replay: "read" } as const)[visit.purpose.type];
  const bundle = bundledFiles();
  const total = bundle.reduce((sum, file) => sum + file.bytes, build.program.bytes);
  const [[wasm, ...bundled], entries] = await Promise.all([
    loader.load(total, (onProgress) =>
      Promise.all([download(build.program, onProgress), ...bundle.map((file) => download(file, onProgress))]),
    ),
    saving.open(access),
  ]);
  if (hasEnded) {
    return;
  }
  hasMods = [...entries.keys()].some((path) => path.startsWith("mods/"));
  const atlases = new Atlases(bridge, loader);
  listenForEnd();
  listenToInput(program);
  listenToGamepads(program);
  overlayTextField(program);
  connectGuests(bridge);
  fetchFromIndexes(bridge);
  addPageMenu(visit, entries);
  for (const [index, { name }] of bundle.entries()) {
    bridge.send({ type: "bundled", name }, bundled[index]);
  }
  sendStart(visit, entries);
  bridge.on("frame", ({ isLoading }) => (loader.isShown = isLoading));

  loader.say("Preparing the world");
  await program.start(wasm);
  await api.ready;
  canvas.focus();
  await keepForOffline(restart).catch(console.warn);
  // An exported game has only the atlases that it needs, and the worker keeps those.
  if (bundle.length === 0) {
    await atlases.fetchTheRest().catch(console.warn);
  }
}

run().catch((error: Error) => fail(error.message));
