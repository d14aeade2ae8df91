// What the timeline and the heat map share. Text from the trace reaches the page
// only through textContent and fillText.

/** @type {(id: string) => HTMLElement} */
const element = id => document.getElementById(id);

/** @type {(name: string) => string} */
const colour = name => getComputedStyle(document.documentElement).getPropertyValue("--" + name);

/** @type {(n: number, least: number, most: number) => number} */
const clamp = (n, least, most) => Math.max(Math.min(n, most), least);

const FONT = "12px system-ui, sans-serif", TIME_UNITS = ["ns", "µs", "ms", "s"];

/** @type {(n: number, noun: string) => string} */
const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

/**
 * @param {number} value
 * @param {number} step
 * @param {string[]} units
 * @param {number} [resolution] the least difference to show; without it, three digits
 * @returns {string}
 */
function scaled(value, step, units, resolution) {
  let unit = 0;
  while (value >= step ** (unit + 1) && unit + 1 < units.length) unit++;
  const size = step ** unit, least = resolution ?? Math.max(value / 100, 1);
  const decimals = Math.max(0, -Math.floor(Math.log10(least / size) + 1e-9));
  return `${(value / size).toFixed(decimals)} ${units[unit]}`;
}

/** @type {(nanoseconds: number, resolution?: number) => string} */
const duration = (nanoseconds, resolution) => scaled(nanoseconds, 1000, TIME_UNITS, resolution);

/** @type {(n: number) => string} */
const bytes = n => scaled(n, 1024, ["B", "KiB", "MiB", "GiB", "TiB", "PiB"]);

/**
 * Clears a canvas, and makes it sharp at the given size.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 * @returns {CanvasRenderingContext2D}
 */
function blank(canvas, width, height) {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  canvas.style.width = width + "px";
  canvas.style.height = height + "px";
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = FONT;
  pen.textBaseline = "middle";
  return pen;
}

/**
 * Shows beside the mouse what describe says of the point under it.
 * @param {HTMLCanvasElement} canvas
 * @param {(x: number, y: number) => string} describe
 */
function explain(canvas, describe) {
  const tip = element("tip");
  canvas.addEventListener("pointermove", event => {
    tip.textContent = event.buttons || event.pointerType === "touch" ? "" : describe(event.offsetX, event.offsetY);
    tip.hidden = !tip.textContent;
    tip.style.left = "0";
    tip.style.left = Math.min(event.clientX + 14, document.documentElement.clientWidth - tip.offsetWidth - 4) + "px";
    tip.style.top = (event.clientY + 20 + tip.offsetHeight < innerHeight ? event.clientY + 18 : event.clientY - 8 - tip.offsetHeight) + "px";
  });
  for (const type of ["pointerleave", "pointerdown", "wheel", "keydown"]) canvas.addEventListener(type, () => { tip.hidden = true; });
}

/**
 * Runs the action for a key that is pressed within target, and leaves all other keys to the browser.
 * @param {EventTarget} target
 * @param {Record<string, (event: KeyboardEvent) => void>} actions by the key's name, as in "Home" or "Shift+ArrowLeft"
 */
function onKeys(target, actions) {
  target.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    const action = event.shiftKey && actions["Shift+" + event.key] || actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    action(event);
  });
}

/**
 * @param {string} text
 * @param {() => void} [action] makes the text a button
 * @returns {HTMLLIElement}
 */
function listItem(text, action) {
  const item = document.createElement("li");
  item.append(action ? Object.assign(document.createElement("button"), {className: "link", textContent: text, onclick: action}) : text);
  return item;
}
