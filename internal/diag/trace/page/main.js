/**
 * Brings the page to life.
 * @param {string} packed
 * @returns {Promise<Timeline>}
 */
async function start(packed) {
  const model = await unpack(packed), timeline = new Timeline(model), heat = new HeatMap(model);
  enableNavigation(timeline);
  enableRankLinks(timeline);
  enablePointers(timeline);
  enableTables(timeline);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    timeline.draw();
    heat.draw();
  });
  if (timeline.culprit >= 0) timeline.centre(timeline.rowOf(timeline.culprit));
  showDetails(timeline);
  timeline.draw();
  return timeline;
}
