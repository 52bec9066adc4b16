// What the page says before the program, and so its own translations, has loaded.

const all = {
  en: {
    loading: "Loading the lab. After this it also works offline.",
    starting: "Starting…",
    unfit:
      "This browser cannot run the lab here. Use a recent Chrome, Edge, Firefox or Safari, outside a " +
      "private window, at an address that starts with https.",
    failed: "The lab could not be loaded. Check the network, and reload the page.",
    crashed: "The lab has stopped. Reload the page to go on with your work.",
  },
  es: {
    loading: "Cargando el laboratorio. Después funcionará también sin conexión.",
    starting: "Iniciando…",
    unfit:
      "Este navegador no puede ejecutar aquí el laboratorio. Usa un Chrome, Edge, Firefox o Safari " +
      "reciente, fuera de una ventana privada y con una dirección que empiece por https.",
    failed: "No se pudo cargar el laboratorio. Comprueba la red y recarga la página.",
    crashed: "El laboratorio se ha detenido. Recarga la página para continuar con tu trabajo.",
  },
  zh: {
    loading: "正在加载实验室。加载后也可离线使用。",
    starting: "正在启动…",
    unfit: "此浏览器无法在这里运行实验室。请使用较新的 Chrome、Edge、Firefox 或 Safari，不要使用隐私窗口，并通过以 https 开头的地址访问。",
    failed: "无法加载实验室。请检查网络，然后重新加载页面。",
    crashed: "实验室已停止。请重新加载页面以继续你的工作。",
  },
};

export const language = navigator.languages.map((name) => name.slice(0, 2)).find((code) => code in all) ?? "en";
export const words = all[language];
