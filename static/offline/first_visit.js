// Installs the phone edition's worker, shows how far it has got, and then opens the app.
(() => {
  const RETRY_MS = 4000;
  const STALLED_MS = 45000;
  const root = new URL(".", location.href);
  const progress = document.querySelector("progress");

  let stalling;

  function show(state) {
    clearTimeout(stalling);
    for (const line of document.querySelectorAll("[data-state]")) line.hidden = !line.dataset.state.split(" ").includes(state);
  }

  function open() {
    sessionStorage.setItem("just-installed", "1");
    location.reload();
  }

  const ended = (worker) =>
    new Promise((resolve) => {
      const check = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state === "activated");
      worker.addEventListener("statechange", check);
      check();
    });

  let cause = "";
  async function install() {
    cause = "";
    // If this page is reloaded while WebKit fetches the worker, that never installs until the
    // browser is closed.
    stalling = setTimeout(() => show("stalled"), STALLED_MS);
    try {
      const registration = await navigator.serviceWorker.register("sw.js", { type: "module" });
      if (await ended(registration.active ?? registration.waiting ?? registration.installing)) return open();
    } catch (error) {
      cause ||= ["SecurityError", "NotSupportedError"].includes(error.name) ? "StorageError" : await whyNot();
    }
    show(cause || "DownloadError");
    if (cause !== "unsupported") setTimeout(install, ["", "DownloadError"].includes(cause) ? RETRY_MS : 5 * RETRY_MS);
  }

  // A browser that cannot run the worker fails in the same way as one that cannot fetch it.
  async function whyNot() {
    let readsType = false;
    await navigator.serviceWorker.register("data:,", { get type() { return (readsType = true), "module"; } }).catch(() => {});
    return readsType ? "DownloadError" : "unsupported";
  }

  document.getElementById("iphone-steps").hidden = navigator.standalone !== false;
  if (!isSecureContext) return show("insecure");
  if (!navigator.serviceWorker || !window.WebAssembly || !window.DecompressionStream) return show("unsupported");
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data.root !== root.href) return;
    if (data.failed) return show((cause = document.querySelector(`[data-state~="${data.failed}"]`) ? data.failed : "failed"));
    if (cause) return; // other downloads end after the one that failed
    show(data.share < 1 ? "downloading" : "starting");
    if (data.share < 1) progress.value = data.share;
    else progress.removeAttribute("value");
  };
  install();
})();
