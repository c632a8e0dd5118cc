// Runs in the big screen before its own scripts. It notes each result that comes on show and each
// request about the memory, and can hold those requests back, as a slow laptop would.
window.watcher = {
  shown: [],
  requests: [],
  gate: null,
  hold() {
    this.gate ??= new Promise((open) => (this.open = open));
  },
  release() {
    this.open?.();
    this.gate = null;
  },
};

{
  const { watcher, fetch } = window;
  window.fetch = async (path, options) => {
    if (!`${path}`.startsWith("memory")) return fetch(path, options);
    const request = { path, method: options?.method ?? "GET", began: Date.now(), ended: null };
    watcher.requests.push(request);
    if (watcher.gate) await watcher.gate;
    return fetch(path, options).finally(() => (request.ended = Date.now()));
  };

  let onShow = [];
  new MutationObserver(() => {
    const cards = [...document.querySelectorAll(".tables .result")];
    const codes = cards.map((card) => card.parentNode.querySelector(".heading b").textContent);
    if (document.querySelector(".newspaper, .award, .podium")) codes.push(history.state.table);
    watcher.shown.push(...codes.filter((code) => !onShow.includes(code)));
    onShow = codes;
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
}
