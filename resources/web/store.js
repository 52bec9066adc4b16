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

function* filesIn(FS, folder) {
  for (const name of FS.readdir(folder)) {
    if (/^\.\.?$|\.(lock|part)$/.test(name)) continue;
    const path = `${folder}/${name}`;
    const { mode, mtime, size, ino } = FS.stat(path);
    if (FS.isDir(mode)) yield* filesIn(FS, path);
    else yield { path, time: mtime.getTime(), stamp: `${ino} ${size} ${mtime.getTime()}` };
  }
}

/** Returns what no one will miss: old runs, old copies of saved work, and files that nothing names. */
function forgotten(records) {
  const isOlder = ({ time }, days) => time < Date.now() - days * day;
  const textOf = ({ bytes }) => new TextDecoder().decode(bytes);
  const isStale = (record) =>
    record.path.includes("/sweeps/")
      ? isOlder(record, 30)
      : record.path.includes("/recovery/") &&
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
    const records = await outcome(this.#database.transaction("files").objectStore("files").getAll());
    const dropped = new Set(forgotten(records));
    const taken = (await heldLocks()).filter((name) => name !== ownCopy);
    for (const record of records) {
      if (dropped.has(record)) {
        this.#stamps.set(record.path, "");
      } else if (!taken.includes(record.path)) {
        writeFile(this.FS, record.path, record.bytes);
        this.FS.utime(record.path, record.time, record.time);
      }
    }
    for (const { path, stamp } of this.#files()) this.#stamps.set(path, stamp);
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
