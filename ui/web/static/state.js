// `state` is the server's, and the same on every page. `here` is this page's own.

export const state = {};
export const here = { connection: "opening", line: "closed", handsFree: false, pressed: false, notice: "", skew: 0 };

const NOTICE_MS = 8000;
let noticeTimer;

export function change(changes = {}) {
  Object.assign(here, changes);
  dispatchEvent(new Event("sous:change"));
}

export function notify(notice) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(change, NOTICE_MS, { notice: "" });
  change({ notice });
}

/** Seconds by the server's clock, which a tablet's may not agree with. */
export const now = () => performance.now() / 1000 + here.skew;
