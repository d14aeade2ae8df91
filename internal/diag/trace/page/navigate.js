// The ways to move about the timeline.

/** @param {Timeline} timeline */
function enableNavigation(timeline) {
  const {canvas, scroller} = timeline;
  const zoomIn = () => timeline.zoom(2), zoomOut = () => timeline.zoom(0.5), showAll = () => timeline.show(0, Infinity);
  element("in").onclick = zoomIn;
  element("out").onclick = zoomOut;
  element("all").onclick = showAll;
  element("arrows").onchange = scroller.onscroll = () => timeline.redraw();
  new ResizeObserver(() => timeline.redraw()).observe(scroller);

  /** @type {Record<string, () => void>} */
  const keys = {"+": zoomIn, "=": zoomIn, "-": zoomOut, "0": showAll, ArrowLeft: () => timeline.move(-120), ArrowRight: () => timeline.move(120)};
  addEventListener("keydown", event => {
    if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    keys[event.key]();
  });

  canvas.addEventListener("wheel", event => {
    if (event.offsetX < GUTTER) return; // over the names, the wheel scrolls
    event.preventDefault();
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) timeline.move(event.deltaX);
    else timeline.zoom(2 ** (-event.deltaY / 200), timeline.timeAt(event.offsetX));
  }, {passive: false});

  let grip = {x: 0, y: 0};
  canvas.addEventListener("pointerdown", event => {
    canvas.setPointerCapture(event.pointerId);
    grip = {x: event.clientX, y: event.clientY};
  });
  canvas.addEventListener("pointermove", event => {
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    timeline.move(grip.x - event.clientX);
    scroller.scrollTop += grip.y - event.clientY;
    grip = {x: event.clientX, y: event.clientY};
  });
  canvas.addEventListener("dblclick", event => {
    const {row, call} = timeline.find(event.offsetX, event.offsetY);
    if (call < 0) return timeline.zoom(2, timeline.timeAt(event.offsetX));
    const length = row.track.end[call] - row.track.start[call];
    timeline.show(row.track.start[call] - length, 3 * length);
  });
  explain(canvas, (x, y) => timeline.describe(x, y));
}

/**
 * Lets a row of the table pick out its calls.
 * @param {Timeline} timeline
 */
function enableLineChoice(timeline) {
  const rows = /** @type {HTMLElement[]} */ ([...element("lines").querySelectorAll("tbody tr")]);
  for (const row of rows) {
    row.style.setProperty("--bar", 100 * Number(row.dataset.share) / Number(rows[0].dataset.share) + "%");
    row.onclick = () => {
      const chosen = !row.classList.contains("chosen"), {origins} = timeline.model;
      for (const other of rows) other.classList.toggle("chosen", chosen && other === row);
      const origin = origins.findIndex(([name, line]) => name === row.dataset.name && line === row.dataset.line);
      timeline.chosen = !chosen ? -1 : origin < 0 ? origins.length : origin; // all of a line's calls may have been dropped
      timeline.redraw();
    };
    row.onkeydown = event => event.key === "Enter" && row.click();
  }
}
