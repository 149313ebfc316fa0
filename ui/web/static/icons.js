const PATHS = {
  pot: "M3 12h18M5 12v4a4 4 0 0 0 4 4h6a4 4 0 0 0 4-4v-4M8 6v2M12 4v4M16 6v2",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  book: "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2zM12 7v13",
  list: "M3.5 6l1.5 1.5L8 4.5M3.5 13l1.5 1.5L8 11.5M12 6h9M12 13h9M12 19.5h9M5.5 19.5h.1",
  basket: "M3 10h18l-2 10H5zM7.5 10l3-6M16.5 10l-3-6M10 14v2.5M14 14v2.5",
  home: "M3 11l9-7.5 9 7.5M5.5 9.5V20h13V9.5M10 20v-5.5h4V20",
  mic: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  muted: "M9 6a3 3 0 0 1 6 0v4M9 9v2a3 3 0 0 0 4.5 2.6M5.5 11a6.5 6.5 0 0 0 10.5 5M18.5 11v1M12 17.5V21M4 3.5l16 17",
  waves: "M4 10.5v3M8 7.5v9M12 4v16M16 8.5v7M20 10.5v3",
  speaker: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  send: "M12 19V5M6 11l6-6 6 6",
  undo: "M8 4L4 8.5 8 13M4 8.5h10a5.5 5.5 0 0 1 0 11h-4",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  repeat: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13.5",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  tick: "M5 12.5l5 5L19 7",
  pause: "M9 5v14M15 5v14",
  play: "M8 5v14l11-7z",
  timer: "M12 6a7.5 7.5 0 1 0 .01 0zM12 10v4l2.5 1.5M9.5 2.5h5",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5L20.5 20.5",
  heart: "M12 20C5 15 3 12 3 9a4.7 4.7 0 0 1 9-2 4.7 4.7 0 0 1 9 2c0 3-2 6-9 11z",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.2v.1",
  phone: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 18h2",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M4 15v5h16v-5",
  bowl: "M3 12h18a9 9 0 0 1-5 7.5H8A9 9 0 0 1 3 12zM9 4c-1.5 2 1.5 2.5 0 4.5M14 4c-1.5 2 1.5 2.5 0 4.5",
  cake: "M5 12h14l-2 8.5H7zM5.5 12a3 3 0 0 1 2-4.5 4.6 4.6 0 0 1 9 0 3 3 0 0 1 2 4.5M10 15l.3 3M14 15l-.3 3",
  egg: "M12 3.5c3.5 0 6.5 6 6.5 10.5a6.5 6.5 0 0 1-13 0C5.5 9.5 8.5 3.5 12 3.5zM12 11.5a2.5 2.5 0 1 0 .01 0z",
  leaf: "M6 18C3 10 9 4 20 4c0 11-6 17-14 14zM3.5 20.5L14 10",
  loaf: "M6.5 11A3.3 3.3 0 0 1 7.5 4.5h9a3.3 3.3 0 0 1 1 6.5v8.5h-11zM10 12.5l2-2M11 16l3.5-3.5",
  fish: "M7 12c3.5-7 11-6.5 14.5 0-3.5 6.5-11 7-14.5 0L2.5 8v8zM17 11.2v.1M13.5 9c-.8 2-.8 4 0 6",
  drumstick: "M9 12c0-9 9-11 11.5-6.5C22.5 10 18 15.5 12 15zM10.5 13.5L7 17a1.7 1.7 0 1 0-2 2 1.7 1.7 0 1 0 2-2",
  dish: "M2.5 18.5h19M4.5 15.5a7.5 7.5 0 0 1 15 0zM12 8V5.5M10.5 5.5h3",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
