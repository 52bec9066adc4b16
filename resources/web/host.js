// What the program asks of the browser, and hears from it. The other half is ui/platform/web.

import { fonts } from "./contents.js";
import { hold, home } from "./offline.js";
import { writeFile } from "./store.js";
import { unpack } from "./unpack.js";

const mostBytes = 100e6; // Every file lies in the page's memory.
const remembered = { copy: home + " copy", link: home + " link" };

const link = () => location.hash.slice(1);

export const ownCopy = () => sessionStorage.getItem(remembered.copy);

export function earlierCopy() {
  const isSame = link() === "" || link() === sessionStorage.getItem(remembered.link);
  return (isSame && ownCopy()) || "";
}

export function connect(lab) {
  const tell = (news, ...texts) => lab.hear(news, texts);

  function freshFolder(lasts) {
    const folder = `${lasts ? "/files" : "/tmp"}/${crypto.randomUUID().slice(0, 8)}`;
    lab.FS.mkdirTree(folder);
    return folder;
  }

  async function takeIn(files) {
    const folder = freshFolder(true);
    const paths = [];
    for (const file of files) {
      // A folder cannot be read.
      const bytes = file.size <= mostBytes && (await file.arrayBuffer().catch(() => undefined));
      if (!bytes) {
        tell("refused", file.name, String(mostBytes));
        return [];
      }
      paths.push(`${folder}/${file.name}`);
      writeFile(lab.FS, paths.at(-1), new Uint8Array(bytes));
    }
    return paths;
  }

  addEventListener("hashchange", () => {
    sessionStorage.setItem(remembered.link, link());
    tell("link");
  });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || tell("fullScreenLeft"));
  for (const kind of ["dragover", "drop"]) {
    const take = (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (kind === "drop") takeIn([...event.dataTransfer.files]).then((paths) => paths.length && tell("drop", ...paths));
    };
    addEventListener(kind, take, { capture: true });
  }

  return {
    link,
    earlierCopy,
    freshFolder,
    prefersDark: () => matchMedia("(prefers-color-scheme: dark)").matches,
    markRedraw: () => dispatchEvent(new Event("figuredrawn")),
    fontFile: (family) => fonts[family] ?? "",

    setLink(text) {
      // A drag asks for this at every step, and a browser limits how often the address may change.
      if (text !== link()) history.replaceState(null, "", text ? "#" + text : location.pathname + location.search);
      sessionStorage.setItem(remembered.link, link());
      return home + location.hash;
    },

    ownCopy(path) {
      hold(path);
      sessionStorage.setItem(remembered.copy, path);
      sessionStorage.setItem(remembered.link, link());
    },

    pickFiles(accept, multiple) {
      const question = {};
      const picker = Object.assign(document.createElement("input"), { type: "file", accept, multiple, hidden: true });
      picker.onchange = picker.oncancel = async () => {
        picker.remove();
        question.texts = await takeIn([...picker.files]);
      };
      document.body.append(picker);
      try {
        picker.showPicker();
      } catch {
        picker.oncancel(); // Too long has passed since the user's click.
      }
      return question;
    },

    download(path) {
      const href = URL.createObjectURL(new Blob([lab.FS.readFile(path)], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    },

    async fetchFont(file) {
      try {
        const response = await fetch(`${home}fonts/${file}.bin`, { signal: AbortSignal.timeout(120000) });
        writeFile(lab.FS, "/fonts/" + file, await unpack(response.body));
      } catch {
        // The program finds no file, and says so.
      }
      tell("font", file);
    },

    setFullScreen(isFull) {
      // If the browser refuses, the lab presents within the tab.
      if (isFull) document.documentElement.requestFullscreen?.().catch(() => undefined);
      else if (document.fullscreenElement) document.exitFullscreen();
    },
  };
}
