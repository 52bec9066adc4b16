// Loads the program behind a progress bar, and starts it.

import { files, packed } from "./contents.js";
import { connect, earlierCopy, ownCopy } from "./host.js";
import { allowThreads, hold, keepForOffline, version } from "./offline.js";
import { Store, writeFile } from "./store.js";
import { unpack } from "./unpack.js";
import { language, words } from "./words.js";

const cover = document.querySelector("#cover");
const bar = document.querySelector("progress");
const spareThreads = 6;

function show(text, isFinal = false) {
  document.querySelector("#status").textContent = text;
  cover.hidden = false;
  bar.hidden = isFinal;
}

// Files are compressed beforehand, since not every host would do it.
async function fetchPacked(name) {
  const response = await fetch(`${version}${name}.bin`);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      bar.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  return [name, await unpack(response.body.pipeThrough(counter))];
}

function loadScript(name) {
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { src: version + name, onload, onerror })),
  );
}

/** A thread cannot start while the page's own waits for it, unless its worker is there already. */
function keepThreadsReady({ PThread }) {
  while (PThread.unusedWorkers.length < spareThreads) {
    PThread.allocateUnusedWorker();
    // The last one is taken first, and this one has yet to load.
    PThread.unusedWorkers.unshift(PThread.unusedWorkers.pop());
    PThread.loadWasmModuleToWorker(PThread.unusedWorkers[0]);
  }
}

/** Qt draws a dialog's title bar in HTML, with a font that only a Mac has. */
function styleDialogs() {
  const textContent = `.title-bar .window-name { font: 600 14px system-ui, sans-serif; padding-left: 8px; }
    .title-bar .image-button:not(.action-button) { display: none; }`;
  const style = Object.assign(document.createElement("style"), { textContent });
  document.querySelector("#qt-shadow-container").shadowRoot.append(style);
}

async function keepWork(lab) {
  let hasFailed = false;
  const store = new Store(lab.FS, () => {
    if (!hasFailed) lab.hear("storeFailed", []);
    hasFailed = true;
  });
  await store.load(earlierCopy()).catch(() => undefined); // The first save then tells the user.
  setInterval(() => {
    store.save();
    if (cover.hidden) store.followOtherTabs(ownCopy()).catch(() => undefined);
  }, 1000);
  const leave = () => {
    if (cover.hidden) lab.hear("hidden", []);
    store.save();
  };
  addEventListener("beforeunload", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}

async function start() {
  hold(version);
  bar.max = Object.values(packed).reduce((sum, bytes) => sum + bytes);
  const [, ...loaded] = await Promise.all([loadScript("icl-lab.js"), ...Object.keys(packed).map(fetchPacked)]);
  const { "icl-lab.wasm": wasmBinary, ...fonts } = Object.fromEntries(loaded);
  show(words.starting);
  const lab = await window.startLab({
    wasmBinary,
    noInitialRun: true,
    qtContainerElements: [document.querySelector("#screen")],
    qt: { localFonts: { familiesCollection: "NoFontFamilies" } },
    locateFile: (name) => version + name,
    onAbort: () => show(words.crashed, true),
  });
  for (const [name, bytes] of Object.entries(fonts)) writeFile(lab.FS, "/fonts/" + name, bytes);
  await keepWork(lab);
  setInterval(() => keepThreadsReady(lab), 100);
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError || event.error instanceof WebAssembly.Exception)
      show(words.crashed, true);
  });
  window.iclLab = { host: connect(lab), describe: () => JSON.parse(lab.describe()) };
  lab.callMain([]);
  styleDialogs();
  cover.hidden = true;
  await keepForOffline(files).catch(() => undefined); // A full disk must not stop the lab.
  window.iclLab.isKept = true;
}

document.documentElement.lang = language;
show(words.loading);
// A browser that blocks storage throws at the first touch of it.
if (window.WebAssembly?.Exception && (await allowThreads().catch(() => false))) {
  await start().catch((error) => {
    show(words.failed, true);
    throw error;
  });
} else {
  show(words.unfit, true);
}
