import { svg } from "./dom.js";

/** Strokes on a square of 24. A coding block's icon has the block's name. @type {Record<string, string>} */
const PATHS = {
  forward: "M12 20V5M6 11l6-6 6 6",
  backward: "M12 4v15M6 13l6 6 6-6",
  left: "M18 20v-7a4 4 0 0 0-4-4H5M10 4 5 9l5 5",
  right: "M6 20v-7a4 4 0 0 1 4-4h9M14 4l5 5-5 5",
  mine: "M4 20 16 8M8 4c6 0 12 6 12 12",
  place: "M5 5h14v14H5zM12 9v6M9 12h6",
  loop: "M4 12v-1a4 4 0 0 1 4-4h12M17 4l3 3-3 3M20 12v1a4 4 0 0 1-4 4H4M7 20l-3-3 3-3",
  play: "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
  first: "M6 5v14M18 6l-7 6 7 6",
  last: "M18 5v14M6 6l7 6-7 6",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  check: "M5 13l4 4L19 7",
  cross: "M6 6l12 12M18 6 6 18",
  warning: "M12 4 2.5 20h19zM12 10v4M12 17v.1",
  error: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9 9l6 6M15 9l-6 6",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 1.9M12 16.8v.1",
  energy: "M13 3 5 14h6l-1 7 9-11h-6z",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2",
  link: "M9 15l6-6M11 6l1.5-1.5a4.5 4.5 0 0 1 7 7L18 13M13 18l-1.5 1.5a4.5 4.5 0 0 1-7-7L6 11",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-7 15-7 16 0",
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M11.2 12.3 20 3.5M16 7.5l3 3",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  keyboard: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8",
  chart: "M5 20v-6M10 20V5M15 20V9M20 20v-3",
  dice: "M4 4h16v16H4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  theme: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18M12 8h4M12 12h5M12 16h4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  screen: "M3 4h18v12H3zM12 16v4M8 20h8",
  print: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  grip: "M9 6h.1M15 6h.1M9 12h.1M15 12h.1M9 18h.1M15 18h.1",
  star: "M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z",
  dot: "M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
};

/**
 * A decoration. Whatever it stands for must also be said in words.
 * @param {string} name
 */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] ?? PATHS.dot }),
  );
}
