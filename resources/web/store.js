// Keeps the program's files in the browser's own database. Each tab writes only what it has changed,
// where Emscripten's IDBFS would delete the work of every other tab.

import { heldLocks, home } from "./offline.js";

const lasting = ["/home/web_user/.local", "/files"];
const day = 24 * 60 * 60 * 1000;

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export function writeFile(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}

const isCopy = (path) => path.includes("/recovery/");
const stampOf = ({ ino, size, mtime }) => `${ino} ${size} ${mtime.getTime()}`;

async function copiesInUse(ownCopy) {
  return (await heldLocks()).filter((name) => isCopy(name) && name !== ownCopy);
}

function* filesIn(FS, folder) {
  for (const name of FS.readdir(folder)) {
    if (/^\.\.?$|\.(lock|part)$/.test(name)) continue;
    const path = `${folder}/${name}`;
    const status = FS.stat(path);
    if (FS.isDir(status.mode)) yield* filesIn(FS, path);
    else yield { path, time: status.mtime.getTime(), stamp: stampOf(status) };
  }
}

/** Returns what no one will miss: old runs, old copies of saved work, and files that nothing names. */
function forgotten(records) {
  const isOlder = ({ time }, days) => time < Date.now() - days * day;
  const textOf = ({ bytes }) => new TextDecoder().decode(bytes);
  const isStale = (record) =>
    record.path.includes("/sweeps/")
      ? isOlder(record, 30)
      : isCopy(record.path) &&
        isOlder(record, 7) &&
        /"saved":true,"sha256":"\w*","unsaved_lessons":false}\n/.test(textOf(record));
  const documents = records.filter((record) => record.path.endsWith(".toml") && !isStale(record));
  // Qt keeps the list of recent files in UTF-16.
  const mentions = Object.values(localStorage).join().replaceAll("\0", "") + documents.map(textOf);
  const isUnnamed = ({ path }) => path.startsWith("/files/") && !mentions.includes(path.split("/")[2]);
  return records.filter((record) => isStale(record) || (isUnnamed(record) && isOlder(record, 1)));
}

export class Store {
  #database;
  #stamps = new Map();

  constructor(FS, onFailure) {
    this.FS = FS;
    this.onFailure = onFailure;
    lasting.forEach((folder) => FS.mkdirTree(folder));
  }

  /** Leaves out the recovery copies of other tabs that are open. */
  async load(ownCopy) {
    const opening = indexedDB.open(home);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    this.#database = await outcome(opening);
    const records = await outcome(this.#table().getAll());
    const dropped = new Set(forgotten(records));
    dropped.forEach(({ path }) => this.#stamps.set(path, ""));
    this.#takeOn(records.filter((record) => !dropped.has(record)), await copiesInUse(ownCopy));
  }

  /** Shows the program the recovery copies of tabs that have gone, until some tab takes them on. */
  async followOtherTabs(ownCopy) {
    const stored = await outcome(this.#table().getAllKeys());
    const taken = await copiesInUse(ownCopy);
    const isOthers = (path) => isCopy(path) && path !== ownCopy;
    const orphans = stored.filter((path) => isOthers(path) && !taken.includes(path));
    const isHere = (path) => this.FS.analyzePath(path).exists;
    for (const path of [...this.#stamps.keys()].filter(isOthers)) {
      if (orphans.includes(path) || !isHere(path)) continue;
      this.#stamps.delete(path);
      this.FS.unlink(path);
    }
    const isNew = (path) => !this.#stamps.has(path) && !isHere(path);
    if (!orphans.some(isNew)) return;
    const records = await outcome(this.#table().getAll());
    // The tab that has gone may have saved a file again that this one holds untouched.
    const isNewer = ({ path, time }) => {
      const status = !isCopy(path) && isHere(path) && this.FS.stat(path);
      return status && time > status.mtime.getTime() && stampOf(status) === this.#stamps.get(path);
    };
    this.#takeOn(records.filter((record) => isNew(record.path) || isNewer(record)), taken);
  }

  #table() {
    return this.#database.transaction("files").objectStore("files");
  }

  #takeOn(records, taken) {
    for (const { path, bytes, time } of records.filter(({ path }) => !taken.includes(path))) {
      writeFile(this.FS, path, bytes);
      this.FS.utime(path, time, time);
      this.#stamps.set(path, stampOf(this.FS.stat(path)));
    }
  }

  #files() {
    return lasting.flatMap((folder) => [...filesIn(this.FS, folder)]);
  }

  save() {
    const files = this.#files();
    const stamps = new Map(files.map(({ path, stamp }) => [path, stamp]));
    const changed = files.filter(({ path, stamp }) => this.#stamps.get(path) !== stamp);
    const gone = [...this.#stamps.keys()].filter((path) => !stamps.has(path));
    this.#stamps = stamps;
    if (changed.length + gone.length === 0) return;
    const fail = () => {
      changed.forEach(({ path }) => this.#stamps.set(path, ""));
      this.onFailure();
    };
    try {
      const transaction = this.#database.transaction("files", "readwrite");
      transaction.onabort = fail;
      const table = transaction.objectStore("files");
      changed.forEach(({ path, time }) => table.put({ path, time, bytes: this.FS.readFile(path) }));
      gone.forEach((path) => table.delete(path));
      transaction.commit();
    } catch {
      fail();
    }
  }
}
