// Plays the game's mix. Each frame asks for as much as keeps the sound a little ahead, and queues it.
// An audio worklet would need HTTPS, which a host on the local network does not have.

import type { Program } from "./program";

/** How far the sound is mixed ahead, in seconds. It grows with the time of a frame, so that a slow one leaves no gap. */
const MIN_LEAD = 0.06;
const MAX_LEAD = 0.3;
const MIN_FRAMES = 256;

/** Returns the sample rate. */
export function playSound(program: Program): number {
  const context = new AudioContext();
  const rate = context.sampleRate;
  /** The frame of the context's clock at which the queued sound ends. */
  let end = 0;
  let lead = MIN_LEAD;

  // A browser lets sound begin only on a click, a tap or a key.
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => void context.resume(), { capture: true });
  }
  program.frameListeners.push((seconds) => {
    lead = Math.min(Math.max(lead * 0.995, MIN_LEAD, 2 * seconds), MAX_LEAD);
    const queued = Math.max(end - context.currentTime * rate, 0);
    // Until then, sounds run their course unheard.
    const wanted = context.state === "running" ? lead * rate - queued : Math.min(seconds, MAX_LEAD) * rate;
    if (wanted >= MIN_FRAMES) {
      program.bridge.send({ type: "mix", frames: Math.round(wanted) });
    }
  });
  program.bridge.on("samples", (_, bytes) => {
    if (context.state !== "running") {
      return;
    }
    const samples = new Float32Array(bytes.buffer);
    const buffer = context.createBuffer(2, samples.length / 2, rate);
    for (const side of [0, 1]) {
      buffer
        .getChannelData(side)
        .forEach((_, frame, channel) => (channel[frame] = samples[2 * frame + side] ?? 0));
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    end = Math.max(end, Math.ceil(context.currentTime * rate));
    source.start(end / rate);
    end += buffer.length;
  });
  return rate;
}
