// This browser as Sous's microphone and speaker. What it hears is sent only when hands-free, or while the button is held.

import { socketAt } from "../connection.js";
import { change, here, notify, state } from "../state.js";
import { audio } from "./alarm.js";

const HEARING = { channelCount: 1, echoCancellation: true, noiseSuppression: false, autoGainControl: false };
const MOST_UNSENT_BYTES = 200_000;
const REFUSED = 4000;
const INSECURE = "Browsers allow the microphone and voice only on localhost, or over HTTPS.";
const TROUBLES = {
  NotAllowedError: "The microphone is blocked. Allow it in the browser's settings for this page.",
  NotFoundError: "This device has no microphone.",
};
let line, opening, microphone, held, resume;

function open() {
  if (!isSecureContext) throw new Error(INSECURE);
  return (opening ??= dial());
}

async function dial() {
  change({ line: "opening" });
  const context = audio();
  await context.audioWorklet.addModule("sound/worklet.js");
  const node = new AudioWorkletNode(context, "line", { channelCount: 1, channelCountMode: "explicit", outputChannelCount: [1] });
  const socket = socketAt(`line?rate=${context.sampleRate}`);
  socket.binaryType = "arraybuffer";
  line = { node, socket };
  await new Promise((ready, fail) => {
    socket.onmessage = ({ data }) => (data === "ready" ? ready() : fail(new Error(data)));
    socket.onclose = ({ reason }) => fail(new Error(reason || "The voice can't be reached."));
  });
  socket.onmessage = ({ data }) => node.port.postMessage(data, [data]);
  socket.onclose = dropped;
  node.port.onmessage = ({ data }) => {
    if (socket.bufferedAmount < MOST_UNSENT_BYTES) socket.send(here.handsFree || here.pressed ? data : data.fill(0));
  };
  node.connect(context.destination);
  change({ line: "open" });
}

function dropped({ code, reason }) {
  resume = code === REFUSED ? null : here.handsFree ? () => setHandsFree(true) : openSpeaker;
  hangUp();
  if (reason) notify(reason);
}

function hangUp() {
  if (line) {
    line.socket.onclose = line.node.port.onmessage = null;
    line.socket.close();
    line.node.port.postMessage(null);
    line.node.disconnect();
  }
  line = opening = null;
  closeMicrophone();
  change({ line: "closed", handsFree: false, pressed: false });
}

async function openMicrophone() {
  await open();
  microphone ??= navigator.mediaDevices.getUserMedia({ audio: HEARING }).then((stream) => {
    stream.getTracks()[0].onended = () => (hangUp(), notify("The microphone has stopped."));
    const source = audio().createMediaStreamSource(stream);
    source.connect(line.node);
    return source;
  });
  await microphone;
}

function closeMicrophone() {
  const stop = (source) => source.mediaStream.getTracks().forEach((track) => track.stop());
  microphone?.then(stop, () => {});
  microphone = null;
}

const explained = (work) => async (argument) => {
  try {
    await work(argument);
  } catch (error) {
    hangUp();
    notify(TROUBLES[error.name] ?? error.message);
  }
};

const openSpeaker = explained(() => state.voice.speaks || open());

export const setHandsFree = explained(async (handsFree) => {
  if (handsFree) await openMicrophone();
  else closeMicrophone();
  line.socket.send(handsFree ? "listen" : "rest");
  change({ handsFree });
});

export const press = explained(async () => {
  held = true;
  await openMicrophone();
  if (!held) return notify("Hold the button down while you talk.");
  line.socket.send("press");
  change({ pressed: true });
});

export function release() {
  held = false;
  if (!here.pressed) return;
  line.socket.send("release");
  change({ pressed: false });
}

addEventListener("sous:connected", () => {
  resume?.();
  resume = null;
});
addEventListener("sous:speaker", openSpeaker);
