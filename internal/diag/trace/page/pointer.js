// What the mouse and the fingers do in the timeline. The browser itself scrolls for a
// finger that moves up or down, so that the timeline never traps it.

const MOUSE_REACH = 3, FINGER_REACH = 14, LEAST_DRAG = 4;

/** @param {Timeline} timeline */
function enablePointers(timeline) {
  const {canvas, scroller} = timeline;
  /** @type {Map<number, PointerEvent>} the latest event of each pointer that is down */
  const down = new Map();
  let travel = 0, reach = MOUSE_REACH;

  canvas.addEventListener("pointerdown", event => {
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, event);
    travel = 0;
    reach = event.pointerType === "touch" ? FINGER_REACH : MOUSE_REACH;
  });
  canvas.addEventListener("lostpointercapture", event => down.delete(event.pointerId));
  canvas.addEventListener("pointermove", event => {
    const before = down.get(event.pointerId), other = [...down.values()].find(pointer => pointer !== before);
    if (!before) return;
    down.set(event.pointerId, event);
    const left = before.clientX - event.clientX, up = before.clientY - event.clientY;
    travel += Math.hypot(left, up);
    if (other) {
      /** @type {(finger: PointerEvent) => number} */
      const spread = finger => Math.max(Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY), 1);
      timeline.zoom(spread(event) / spread(before), timeline.timeAt(other.clientX - canvas.getBoundingClientRect().left));
      return;
    }
    timeline.move(left);
    if (event.pointerType !== "touch") scroller.scrollTop += up;
  });

  canvas.addEventListener("click", event => travel < LEAST_DRAG && timeline.select(timeline.find(event.offsetX, event.offsetY, reach)));
  canvas.addEventListener("dblclick", event => {
    const place = timeline.find(event.offsetX, event.offsetY, reach);
    if (place?.index >= 0) timeline.fit(place); else timeline.zoom(2, timeline.timeAt(event.offsetX));
  });
  canvas.addEventListener("wheel", event => {
    if (event.offsetX < timeline.gutter) return; // over the names, the wheel scrolls
    event.preventDefault();
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) timeline.move(event.deltaX);
    else timeline.zoom(2 ** (-event.deltaY / 200), timeline.timeAt(event.offsetX));
  }, {passive: false});

  explain(canvas, (x, y) => {
    const place = timeline.find(x, y, MOUSE_REACH), {failed, rows, ranks} = timeline.model;
    if (!place) return "";
    const onRank = x < timeline.gutter || failed && place.time > ranks[rows[place.row].rank].until;
    return place.index >= 0 || onRank ? tipOf(detailsOf(timeline, place)) : "";
  });
}
