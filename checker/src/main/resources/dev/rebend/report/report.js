// @ts-check
"use strict";

/**
 * A declaration, as its row on the page gives it.
 * @typedef {{row: HTMLDetailsElement, name: string, words: string, uses: Item[], users: Item[]}} Item
 */
/** @typedef {{x: number, y: number, width: number}} Box */

const FIRST_NODES = 24;
const LONGEST_LABEL = 30;
const CHARACTER_WIDTH = 6.7;
const NODE_HEIGHT = 22;
const ROW_HEIGHT = 30;
const LAYER_GAP = 48;
const MARGIN = 12;

/** @param {ParentNode} parent @param {string} selector @returns {any} */
function one(parent, selector) {
  return parent.querySelector(selector);
}

/** @param {Element} section @returns {Item[]} */
function readItems(section) {
  /** @type {Map<string, Item>} */
  const items = new Map();
  for (const file of section.querySelectorAll(".file")) {
    for (const row of file.querySelectorAll("details")) {
      const words = [one(file, "h3"), ...one(row, "summary").children].map(part => part.textContent).join(" ");
      items.set(row.id, {row, name: one(row, ".title").textContent, words: words.toLowerCase(), uses: [], users: []});
    }
  }
  for (const item of items.values()) {
    for (const id of new Set(item.row.dataset.uses?.split(" "))) {
      const used = items.get(id);
      if (used && used !== item) {
        item.uses.push(used);
        used.users.push(item);
      }
    }
  }
  return [...items.values()];
}

/** @param {Element} section @param {Item[]} items */
function applyFilter(section, items) {
  /** @type {string[]} */
  const wanted = one(section, "input").value.toLowerCase().split(/\s+/);
  const scope = one(section, "select").value;
  const matching = items.filter(item => wanted.every(word => item.words.includes(word)));
  const shown = new Set(matching.filter(item => item.row.classList.contains(scope)));
  for (const item of items) {
    item.row.hidden = !shown.has(item);
  }
  for (const file of section.querySelectorAll(".file")) {
    file.toggleAttribute("hidden", !one(file, ".declaration:not([hidden])"));
  }
  one(section, "output").textContent = `${shown.size} of ${matching.length} matching`;
}

/** All that an item reaches, the nearest first, starting with itself. @param {Item} centre @returns {Item[]} */
function reach(centre) {
  const reached = new Set([centre]);
  for (const item of reached) {
    item.uses.forEach(used => reached.add(used));
  }
  return [...reached];
}

/**
 * Puts each item one layer after the last of its users, so that edges point rightwards. Unsafe defs can form cycles;
 * an edge that closes one is ignored.
 * @param {Item[]} items the centre first, and all reached from it
 * @returns {Item[][]}
 */
function layersOf(items) {
  const unvisited = new Set(items.slice(1));
  /** @type {Item[]} */
  const finished = [];
  for (const path = [items[0]]; path.length > 0;) {
    const next = path[path.length - 1].uses.find(used => unvisited.delete(used));
    if (next) {
      path.push(next);
    } else {
      finished.push(...path.splice(-1));
    }
  }
  /** @type {Map<Item, number>} */
  const depths = new Map();
  /** @type {Item[][]} */
  const layers = [];
  for (const item of finished.reverse()) {
    const depth = 1 + item.users.reduce((deepest, user) => Math.max(deepest, depths.get(user) ?? -1), -1);
    depths.set(item, depth);
    (layers[depth] ??= []).push(item);
  }
  return layers;
}

/** @param {Item} item */
function labelOf(item) {
  const characters = [...item.name];
  return characters.length <= LONGEST_LABEL ? item.name : "…" + characters.slice(1 - LONGEST_LABEL).join("");
}

/** Orders each layer by the mean height of its users, which keeps edges short. @param {Item[][]} layers */
function place(layers) {
  /** @type {Map<Item, Box>} */
  const boxes = new Map();
  const rows = Math.max(...layers.map(layer => layer.length));
  let x = MARGIN;
  for (const layer of layers) {
    /** @param {Item} item */
    const pull = item => {
      const heights = item.users.flatMap(user => boxes.get(user)?.y ?? []);
      return heights.reduce((sum, y) => sum + y, 0) / Math.max(1, heights.length);
    };
    const width = 16 + CHARACTER_WIDTH * Math.max(...layer.map(item => labelOf(item).length));
    layer.sort((a, b) => pull(a) - pull(b)).forEach((item, row) =>
      boxes.set(item, {x, y: MARGIN + ROW_HEIGHT * (row + (rows - layer.length) / 2), width}));
    x += width + LAYER_GAP;
  }
  return {boxes, width: x - LAYER_GAP + MARGIN, height: 2 * MARGIN + ROW_HEIGHT * (rows - 1) + NODE_HEIGHT};
}

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
function addShape(parent, tag, attributes = {}) {
  const shape = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  Object.entries(attributes).forEach(([name, value]) => shape.setAttribute(name, String(value)));
  return shape;
}

/** @param {Box} from @param {Box} to */
function curve(from, to) {
  const [startX, startY, endY] = [from.x + from.width, from.y + NODE_HEIGHT / 2, to.y + NODE_HEIGHT / 2];
  const bend = Math.max(LAYER_GAP, to.x - startX) / 2;
  return `M${startX} ${startY}C${startX + bend} ${startY} ${to.x - bend} ${endY} ${to.x} ${endY}`;
}

/**
 * What each item reaches through others in the picture. A direct edge to one of those only clutters it.
 * @param {Map<Item, Box>} boxes from left to right
 */
function reachedIndirectly(boxes) {
  /** @type {Map<Item, Set<Item>>} */
  const indirect = new Map();
  for (const item of [...boxes.keys()].reverse()) {
    /** @type {Set<Item>} */
    const further = new Set();
    for (const used of item.uses.filter(each => indirect.has(each))) {
      [...used.uses, ...indirect.get(used) ?? []].forEach(each => further.add(each));
    }
    indirect.set(item, further);
  }
  return indirect;
}

/** @param {Element} canvas @param {Item} centre @param {Item[][]} layers */
function draw(canvas, centre, layers) {
  const {boxes, width, height} = place(layers);
  const svg = addShape(canvas, "svg", {width, height, role: "group", "aria-label": `Dependencies of ${centre.name}`});
  const edges = addShape(svg, "g");
  /** What lights up with each item: its node, its edges and its neighbours. @type {Map<Item, Element[]>} */
  const lit = new Map();
  /** @param {Item} item @param {boolean} on */
  const trace = (item, on) => {
    svg.classList.toggle("tracing", on);
    lit.get(item)?.forEach(shape => shape.classList.toggle("lit", on));
  };
  for (const [item, box] of boxes) {
    const node = addShape(svg, "a", {href: `#${item.row.id}`, class: item.row.dataset.tone ?? ""});
    node.classList.toggle("theorem", item.row.classList.contains("theorem"));
    node.classList.toggle("centre", item === centre);
    addShape(node, "title").textContent = item.name;
    addShape(node, "rect", {...box, height: NODE_HEIGHT, rx: 5});
    addShape(node, "text", {x: box.x + 8, y: box.y + 15}).textContent = labelOf(item);
    ["pointerenter", "focus"].forEach(event => node.addEventListener(event, () => trace(item, true)));
    ["pointerleave", "blur"].forEach(event => node.addEventListener(event, () => trace(item, false)));
    lit.set(item, [node]);
  }
  const implied = reachedIndirectly(boxes);
  for (const [item, box] of boxes) {
    for (const used of item.uses) {
      const [target, here, there] = [boxes.get(used), lit.get(item), lit.get(used)];
      if (target && here && there && target.x !== box.x) {
        const edge = addShape(edges, "path", {d: curve(box, target)});
        edge.classList.toggle("implied", implied.get(item)?.has(used));
        here.push(edge, there[0]);
        there.push(edge, here[0]);
      }
    }
  }
  canvas.scrollTop = (height - canvas.clientHeight) / 2;
}

/**
 * Draws the nearest users and uses of an item. A whole library in one picture would be unreadable.
 * @param {Element} graph @param {Item} centre @param {number} most
 */
function showGraph(graph, centre, most) {
  const reached = reach(centre);
  const users = centre.users.filter(user => !reached.includes(user));
  const [shownUsers, shownUses] = [users.slice(0, most / 3), reached.slice(0, most + 1)];
  const caption = Object.assign(document.createElement("p"), {className: "quiet"});
  /** @param {number} shown @param {number} all */
  const share = (shown, all) => shown < all ? `${shown} of ${all}` : all;
  caption.textContent = `Dependencies, from left to right: its direct users (${share(shownUsers.length, users.length)})`
    + `, itself, and what it reaches (${share(shownUses.length - 1, reached.length - 1)}).`
    + " Point at a node for all its edges.";
  if (shownUsers.length < users.length || shownUses.length < reached.length) {
    const more = caption.appendChild(Object.assign(document.createElement("button"), {textContent: "Show more"}));
    more.addEventListener("click", () => showGraph(graph, centre, 3 * most));
  }
  const canvas = Object.assign(document.createElement("div"), {className: "canvas"});
  graph.replaceChildren(caption, canvas);
  draw(canvas, centre, [shownUsers, ...layersOf(shownUses)].filter(layer => layer.length > 0));
}

/** Opens the row that a link leads to, even if the filter hides it. @param {string} hash */
function reveal(hash) {
  const row = document.getElementById(hash.slice(1));
  if (row instanceof HTMLDetailsElement) {
    row.hidden = false;
    row.closest(".file")?.removeAttribute("hidden");
    row.open = true;
    row.scrollIntoView();
  }
}

for (const section of document.querySelectorAll(".declarations")) {
  const items = readItems(section);
  const filter = one(section, ".filter");
  filter.hidden = false;
  filter.addEventListener("input", () => applyFilter(section, items));
  applyFilter(section, items);
  for (const item of items.filter(({uses, users}) => uses.length + users.length > 0)) {
    item.row.addEventListener("toggle", () => {
      const graph = Object.assign(document.createElement("div"), {className: "graph"});
      showGraph(one(item.row, "dl").appendChild(graph), item, FIRST_NODES);
    }, {once: true});
  }
}
// A second click on the same link changes no hash.
document.addEventListener("click", event => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  reveal(link?.getAttribute("href") ?? "");
});
window.addEventListener("hashchange", () => reveal(location.hash));
reveal(location.hash);
