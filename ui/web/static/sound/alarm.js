// A tone for a timer that is done, on a page that isn't playing Sous's voice.

const EVERY_S = 4;
const NOTES = [880, 1175, 880, 1175];
const NOTE_S = 0.18;
let context;
let rungAt = -EVERY_S;

/** Browsers let a page make sound only once it has been touched. */
export function audio() {
  context ??= new AudioContext({ latencyHint: "interactive" });
  if (context.state !== "running") context.resume();
  return context;
}

export const canRing = () => context?.state === "running";

export function ring() {
  if (audio().state !== "running" || context.currentTime < rungAt + EVERY_S) return;
  rungAt = context.currentTime;
  NOTES.forEach((frequency, index) => {
    const [tone, level, at] = [new OscillatorNode(context, { frequency }), new GainNode(context), rungAt + index * NOTE_S];
    level.gain.setValueAtTime(0.5, at).exponentialRampToValueAtTime(0.01, at + NOTE_S);
    tone.connect(level).connect(context.destination);
    tone.start(at);
    tone.stop(at + NOTE_S);
  });
}

for (const touch of ["click", "keydown"]) addEventListener(touch, () => setTimeout(audio), { once: true });
