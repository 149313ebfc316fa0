// The socket that brings the state and takes requests. Nothing is queued while it is down: a late tap would surprise.

import { change, here, notify, now, state } from "./state.js";

const SILENCE_MS = 7000; // the server speaks every two seconds
const RETRY_MS = 1000;
const FRESH_NOTICE_S = 5;
const REVOKED = 4001;
let socket, watchdog;

export const socketAt = (path) => new WebSocket(`${location.origin.replace("http", "ws")}/${path}`);

export function connect() {
  socket = socketAt("socket");
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = lose;
  expectNews();
}

function expectNews() {
  clearTimeout(watchdog);
  watchdog = setTimeout(lose, SILENCE_MS, {});
}

function lose({ code, reason }) {
  clearTimeout(watchdog);
  socket.onmessage = socket.onclose = null;
  socket.close();
  if (code === REVOKED) return location.reload();
  change({ connection: "lost" });
  if (reason) notify(reason);
  setTimeout(connect, RETRY_MS);
}

function receive(message) {
  expectNews();
  if (message.refused) return notify(message.refused);
  if (message.speaker_wanted) dispatchEvent(new Event("sous:speaker"));
  if (!message.state) return;
  const wasOpen = here.connection === "open";
  Object.assign(state, message.state);
  Object.assign(here, { connection: "open", skew: message.now - performance.now() / 1000 });
  if (now() - message.state.notice?.at < FRESH_NOTICE_S) notify(state.notice.text);
  if (!wasOpen || Object.keys(message.state).length) change();
  if (!wasOpen) dispatchEvent(new Event("sous:connected"));
  dispatchEvent(new Event("sous:news"));
}

export function send(request) {
  const open = here.connection === "open";
  if (open) socket.send(JSON.stringify(request));
  if (!open || here.notice) notify(open ? "" : "That wasn't sent, since Sous can't be reached.");
  return open;
}

export const call = (tool, args = {}) => send({ tool, arguments: args });
export const tap = (tool, args) => () => call(tool, args);

export async function upload(method, path, body) {
  try {
    return await (await fetch(path, { method, body })).json();
  } catch {
    return { failed: true, text: "That didn't get through. Check that Sous is running, and try again." };
  }
}
