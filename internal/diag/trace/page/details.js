// Puts a place of the timeline into words, for the tip and for the panel below the timeline.

const MOST_IN_TIP = 8;

/**
 * @typedef {{text: string, other?: Place}} Message with the call at its other end, if the trace has that
 * @typedef {{title: string, facts: string[], messages: Message[]}} Details
 */

/** @type {(label: string, noun: string, n: number) => string} */
const party = (label, noun, n) => n === NONE ? "" : label + (n === ANY ? "any " + noun : n === SEVERAL ? `several ${noun}s` : `${noun} ${n}`);

/** @type {(...parts: string[]) => string} */
const listed = (...parts) => parts.filter(Boolean).join(", ");

/**
 * @param {Timeline} timeline
 * @param {Place} place
 * @returns {Details}
 */
function detailsOf({model, from, to}, place) {
  const {index} = place, {rank, track} = model.rows[place.row], who = `rank ${rank} on ${model.ranks[rank].host}`;
  if (index < 0) return {title: who, facts: model.failed ? [model.ranks[rank].state] : [], messages: []};

  const [name, line] = model.origins[track.origin[index]], length = track.end[index] - track.start[index];
  const unfinished = track.unfinished && index === track.end.length - 1;
  return {
    title: line ? `${name} at ${line}` : name,
    facts: [
      who + (track.background ? ", in the background" : ""),
      `${duration(length)}${unfinished ? " and unfinished" : ""}, from ${duration(track.start[index], Math.max(Math.min(length, (to - from) / 1000), 1))}`,
    ],
    messages: messagesOf(model, place),
  };
}

/**
 * Lists a call's messages by peer. What the call records beyond them comes first: a collective's
 * size, the peer of a call that is unfinished, or the sum of sizes that are not known singly.
 * @param {Model} model
 * @param {Place} place
 * @returns {Message[]}
 */
function messagesOf({rows, flows}, place) {
  const {index} = place, {track} = rows[place.row], {send, receive} = flows;
  const sent = flowsAt(send, place), received = flowsAt(receive, place);
  /** @type {(found: number[], way: string, far: Ends) => Message[]} */
  const list = (found, way, far) => found.sort((a, b) => far.row[a] - far.row[b]).map(i => ({
    text: listed(`${flows.bytes[i] === NONE ? "a message" : bytes(flows.bytes[i])} ${way} rank ${rows[far.row[i]].rank}`, party("", "tag", flows.tag[i])),
    other: placeOf(rows[far.row[i]].track, far.index[i]),
  }));
  const messages = [...list(sent, "to", receive), ...list(received, "from", send)];

  const peers = [
    party("to ", "rank", sent.length ? NONE : track.to[index]), party("from ", "rank", received.length ? NONE : track.from[index]),
  ].filter(Boolean);
  const total = track.bytes[index], unlisted = [...sent, ...received].reduce((rest, i) => rest - Math.max(flows.bytes[i], 0), total);
  const size = unlisted > 0 ? bytes(total) + (messages.length + peers.length > 1 ? " in all" : "") : "";
  const text = listed(size, ...peers, party("root at ", "rank", track.root[index]), party("", "tag", peers.length ? track.tag[index] : NONE));
  return text ? [{text}, ...messages] : messages;
}

/**
 * @param {Details} details
 * @returns {string}
 */
function tipOf({title, facts, messages}) {
  const more = messages.length - MOST_IN_TIP;
  return [title, ...facts, ...messages.slice(0, MOST_IN_TIP).map(m => m.text), ...more > 0 ? [`and ${more} more: click to list them`] : []].join("\n");
}

/**
 * Fills the panel with what is selected.
 * @param {Timeline} timeline
 */
function showDetails(timeline) {
  const {selected} = timeline;
  const {title, facts, messages} = selected ? detailsOf(timeline, selected) : {title: "", facts: ["Select a call to read its details here."], messages: []};
  element("title").textContent = title;
  element("facts").replaceChildren(...facts.map(fact => listItem(fact)));
  element("messages").replaceChildren(...messages.map(({text, other}) => listItem(text, other && (() => timeline.goTo(other)))));
  element("fit").toggleAttribute("disabled", !selected || selected.index < 0);
}
