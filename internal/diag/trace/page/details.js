// Puts a place of the timeline into words, for the tip and for the panel below the timeline.

const MOST_IN_TIP = 8;
const WORDS = {[SENT]: ["sent", "to"], [RECEIVED]: ["received", "from"], [COMPLETED]: ["finished sending", "to"], [PROBED]: ["found", "from"]};

/**
 * @typedef {{text: string, other?: Place}} Message with the call at its other end, if the trace has that
 * @typedef {{title: string, facts: string[], messages: Message[]}} Details
 */

/** @type {(label: string, noun: string, n: number) => string} */
const party = (label, noun, n) => n === NONE ? "" : label + (n === ANY ? "any " + noun : n === SEVERAL ? `several ${noun}s` : `${noun} ${n}`);

/** @type {(...parts: string[]) => string} */
const listed = (...parts) => parts.filter(Boolean).join(", ");

/** @type {(origin: Origin) => string} */
const titleOf = ({name, line, path, isRegion}) => isRegion ? "Region " + path : name + (line && " at " + line) + (path && " in " + path);

/**
 * @param {Timeline} timeline
 * @param {Place} place
 * @returns {Details}
 */
function detailsOf({model, from, to}, {row, index}) {
  const {rank, track} = model.rows[row], who = `rank ${rank} on ${model.ranks[rank].host}`;
  if (index < 0) return {title: who, facts: model.failed ? [model.ranks[rank].state] : [], messages: []};

  const start = track.start[index], length = track.end[index] - start, repeats = track.calls?.repeats[index];
  const unfinished = track.unfinished && index === track.end.length - 1;
  return {
    title: titleOf(model.origins[track.origin[index]]),
    facts: [
      who + (track.background ? ", in the background" : ""),
      `${duration(length)}${unfinished ? " and unfinished" : ""}, from ${duration(start, clamp(length, 1, Math.ceil((to - from) / 1000)))}`,
      ...repeats ? [`${counted(repeats + 1, "call")} of a loop that found nothing`] : [],
    ],
    messages: track.calls ? messagesOf(model, track.calls, index, unfinished) : [],
  };
}

/**
 * Lists a call's messages or, if it has none, the size and the peers that it was given.
 * @param {Model} model
 * @param {Calls} calls
 * @param {number} index
 * @param {boolean} unfinished
 * @returns {Message[]}
 */
function messagesOf({tracks}, calls, index, unfinished) {
  const {role, peer, tag, bytes: sizes, otherTrack, otherCall} = calls.messages, total = calls.bytes[index];
  const found = messagesAt(calls.messages, index).sort((a, b) => role[a] - role[b] || peer[a] - peer[b]);
  if (!found.length) {
    const text = listed(
      party("to ", "rank", calls.to[index]), party("from ", "rank", calls.from[index]), party("root at ", "rank", calls.root[index]),
      party("", "tag", calls.tag[index]), total ? bytes(total) + (unfinished ? " so far" : "") : "");
    return text ? [{text}] : [];
  }
  const messages = found.map(i => {
    const [verb, way] = WORDS[role[i]];
    return {
      text: listed(
        `${verb} ${sizes[i] === NONE ? "a message" : bytes(sizes[i])}${peer[i] < 0 ? "" : ` ${way} rank ${peer[i]}`}`,
        tag[i] < 0 ? "" : "tag " + tag[i]),
      other: otherTrack[i] === NONE ? undefined : placeOf(tracks[otherTrack[i]], otherCall[i]),
    };
  });
  return total && found.some(i => sizes[i] === NONE) ? [...messages, {text: bytes(total) + " in all"}] : messages;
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
