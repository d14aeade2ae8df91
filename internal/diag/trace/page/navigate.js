// The ways to move about the timeline: its buttons, the keys, and the links to ranks.

/** @param {Timeline} timeline */
function enableNavigation(timeline) {
  const {canvas, scroller, model: {rows}} = timeline;
  const zoomIn = () => timeline.zoom(2), zoomOut = () => timeline.zoom(0.5), showAll = () => timeline.show(0, Infinity);
  const fit = () => timeline.selected?.index >= 0 && timeline.fit(timeline.selected);

  /** @type {() => Place} what is selected, or else the view's top left corner */
  const here = () => timeline.selected ?? {row: timeline.rowAt(AXIS), index: -1, time: timeline.from};
  /** @param {number} calls */
  const along = calls => {
    const place = here(), {track} = rows[place.row];
    if (!track?.end.length) return timeline.select(place);
    const index = place.index >= 0 ? place.index : search(track.end, place.time) - (calls > 0 ? 1 : 0);
    timeline.select(placeOf(track, clamp(index + calls, 0, track.end.length - 1)));
  };
  /** @param {number} down */
  const across = down => {
    const {row, time} = here();
    timeline.select(placeNear(rows, clamp(row + (timeline.selected ? down : 0), 0, rows.length - 1), time, Infinity));
  };
  const screenful = () => timeline.rowAt(scroller.clientHeight - 1) - timeline.rowAt(AXIS) || 1;

  const buttons = {in: zoomIn, out: zoomOut, all: showAll, fit, previous: () => along(-1), next: () => along(1)};
  for (const [id, action] of Object.entries(buttons)) element(id).onclick = action;
  onKeys(window, {"+": zoomIn, "=": zoomIn, "-": zoomOut, "0": showAll});
  onKeys(canvas, {
    ArrowLeft: buttons.previous, ArrowRight: buttons.next, Home: () => along(-Infinity), End: () => along(Infinity),
    ArrowUp: () => across(-1), ArrowDown: () => across(1), PageUp: () => across(-screenful()), PageDown: () => across(screenful()),
    "Shift+ArrowLeft": () => timeline.move(-120), "Shift+ArrowRight": () => timeline.move(120),
    Enter: fit, Escape: () => timeline.select(undefined),
  });
  element("arrows").onchange = scroller.onscroll = () => timeline.redraw();
  new ResizeObserver(() => timeline.redraw()).observe(scroller);
}

/**
 * Lets the verdict and the states of a failed job lead to their ranks.
 * @param {Timeline} timeline
 */
function enableRankLinks(timeline) {
  for (const link of document.querySelectorAll("button[data-rank]")) {
    link.addEventListener("click", () => {
      const rank = Number(link.getAttribute("data-rank")), row = timeline.rowOf(rank), {rows, ranks} = timeline.model;
      timeline.show(0, Infinity);
      timeline.goTo(link.closest("#failure") ? placeNear(rows, row, ranks[rank].until, 1) : {row, index: -1, time: 0});
    });
  }
}
