// A served page says when its kernel stops answering, and reloads once the server can give it a new one.
// It counts unanswered beats and not seconds, since a browser slows the timers of a tab that is out of sight.

const HEARTBEAT_MS = 2000;
const BEATS_MISSED = 3;
const BEATS_FOR_BUSY_KERNEL = 30;

export function keepInTouch(model, root, signal, comfort) {
  const banner = Object.assign(root.appendChild(document.createElement("div")), { className: "link-lost", role: "alert" });
  let unanswered = 0;
  const comfortNow = () => (root.matches(".gmkit[aria-busy]") ? "Your last input may not have arrived." : comfort);

  function say(text) {
    if (banner.textContent !== text) banner.textContent = text;
    for (const child of root.children) child.inert = Boolean(text) && child !== banner;
  }

  async function askServer() {
    const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
    const options = { cache: "no-store", signal: AbortSignal.timeout(HEARTBEAT_MS) };
    const answer = kernelId && (await fetch(`${baseUrl}api/kernels/${kernelId}`, options).catch(() => null));
    const kernel = answer?.ok && (await answer.json().catch(() => null));
    if (unanswered <= BEATS_MISSED) return;
    if (answer?.status === 403) return say("This address has expired. Open the one that gmkit serve printed.");
    if (kernel?.execution_state === "busy" && unanswered < BEATS_FOR_BUSY_KERNEL) return say("gmkit is not answering yet…");
    say(`Connection lost. ${comfortNow()} This page comes back by itself when gmkit serve is running.`);
    if (answer?.status === 404 || (kernel && unanswered > BEATS_MISSED + 1)) clearInterval(timer), location.reload();
  }

  function beat() {
    if (++unanswered > BEATS_MISSED) {
      if (!banner.textContent) say(`Connection lost. ${comfortNow()}`);
      askServer();
    }
    try {
      model.send({ beat: true });
    } catch {
      // A kernel known to be dead refuses messages, which is one more missed beat.
    }
  }

  function heard() {
    unanswered = 0;
    if (banner.textContent) say("");
  }

  const timer = setInterval(beat, HEARTBEAT_MS);
  model.on("msg:custom", heard);
  addEventListener("keydown", (event) => banner.textContent && event.stopPropagation(), { capture: true, signal });
  signal.addEventListener("abort", () => (clearInterval(timer), model.off("msg:custom", heard)));
}
