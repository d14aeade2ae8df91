/**
 * Brings the page to life.
 * @param {string} packed
 * @returns {Promise<Timeline>}
 */
async function start(packed) {
  const model = await unpack(packed), timeline = new Timeline(model), heat = new HeatMap(model);
  enableNavigation(timeline);
  enableLineChoice(timeline);
  const draw = () => {
    timeline.draw();
    heat.draw();
  };
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
  draw();
  return timeline;
}
