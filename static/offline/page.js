// What each page of the phone edition does: it keeps the worker up, follows a new version, and
// shows the notices that depend on this browser. Their words are in templates/offline/.
(() => {
  const AWAKE_MS = 15000;
  const BACKUP_DUE_MS = 14 * 24 * 60 * 60 * 1000;
  const OFFER_AGAIN_MS = 7 * 24 * 60 * 60 * 1000;
  const { root, version } = document.currentScript.dataset;
  const BACKED_UP = `backed-up:${root}`;

  // A reload would lose a photo that is being read, and the crops of its review.
  const holdsAPhoto = () => document.querySelector('#photo[aria-busy="true"], #photo-review form');

  async function followVersion() {
    if (document.hidden) return;
    const answer = await fetch(`${root}version`).catch(() => null);
    if (answer?.ok && (await answer.text()) !== version && !sender.busy() && !holdsAPhoto()) location.reload();
  }
  setInterval(followVersion, AWAKE_MS);
  addEventListener("visibilitychange", followVersion);
  addEventListener("pageshow", followVersion);
  navigator.serviceWorker.addEventListener("controllerchange", followVersion);
  if (location.pathname === root) fetch(`${root}version/check`).catch(() => {});

  const installed = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
  const holds = { installed, "in-a-tab": !installed, "iphone-tab": navigator.standalone === false, "just-installed": sessionStorage.getItem("just-installed") };
  sessionStorage.removeItem("just-installed");

  function show(found = {}) {
    const backedUp = Number(localStorage.getItem(BACKED_UP));
    Object.assign(holds, found, { "backup-due": Date.now() - backedUp > BACKUP_DUE_MS, "backed-up": backedUp });
    for (const node of document.querySelectorAll("[data-if]")) node.hidden = !node.dataset.if.split(" ").every((name) => holds[name]);
    for (const node of document.querySelectorAll("[data-backup-date]")) node.textContent = sentences.day(backedUp);
  }
  show();
  for (const type of ["refreshed", "morphed"]) document.addEventListener(type, () => show());

  navigator.serviceWorker.addEventListener("message", ({ data }) => data.root === new URL(root, location).href && show({ "version-held": data.failed === "PlayingError" }));

  // Firefox asks the player, so this is done only where the answer is shown.
  async function askToPersist() {
    if (!document.querySelector('[data-if~="may-be-cleared"]')) return;
    const kept = await navigator.storage?.persist?.();
    show({ persistent: kept, "may-be-cleared": !kept && navigator.standalone !== false });
  }
  askToPersist();
  document.addEventListener("arrived", () => (show({ "just-installed": false }), askToPersist()));

  // The recogniser for photos is not part of the first visit, so it is offered while there is a signal.
  const NO_READER = `no-reader:${root}`;
  const missing = async () => (await fetch(`${root}recogniser/missing`)).json();
  const bytesOf = (files) => files.reduce((sum, { size }) => sum + size, 0);

  async function offerReader(found) {
    const bytes = bytesOf(await missing());
    for (const node of document.querySelectorAll("[data-reader-size]")) node.textContent = Math.ceil(bytes / 1e6);
    show({ "reader-fetching": false, "reader-missing": bytes, "reader-kept": !bytes, "reader-wanted": Date.now() - localStorage.getItem(NO_READER) > OFFER_AGAIN_MS, ...found });
  }

  async function fetchReader() {
    if (holds["reader-fetching"]) return;
    show({ "reader-fetching": true, "reader-missing": false, "reader-failed": false });
    try {
      const files = await missing();
      const bar = Object.assign(document.querySelector("[data-reader] progress"), { max: bytesOf(files), value: 0 });
      for (const { name, size } of files) {
        await (await fetch(root + name)).blob(); // the worker keeps it
        bar.value += size;
      }
      await offerReader({ "reader-arrived": true });
    } catch {
      await offerReader({ "reader-failed": true });
    }
  }

  const readerOffer = document.querySelector("[data-reader]");
  if (readerOffer && !readerOffer.hidden) addEventListener("pageshow", () => holds["reader-fetching"] || offerReader().catch(console.error));
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-reader-fetch]")) fetchReader();
    if (target.closest("[data-reader-decline]")) localStorage.setItem(NO_READER, Date.now()), show({ "reader-wanted": false, "reader-failed": false });
  });

  document.addEventListener("file-saved", ({ detail }) => {
    if (!detail.endsWith("/wingspan.json")) return;
    localStorage.setItem(BACKED_UP, Date.now());
    show();
  });

  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    show({ installable: true });
    document.addEventListener("click", ({ target }) => target.closest("[data-install]") && offer.prompt());
  });
  addEventListener("appinstalled", () => show({ installable: false, "may-be-cleared": false }));
})();
