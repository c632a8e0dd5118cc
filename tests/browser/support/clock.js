// Stands in for the pages' `shared/clock.js`. `clock.py` sets its speed.

(() => {
  const realNow = performance.now.bind(performance);
  const { setTimeout: realTimeout, clearTimeout: realClear } = window;
  const timers = new Map();
  let lastId = 0;
  let speed = 1;
  let readAt = realNow();
  let reading = readAt;

  function now() {
    const real = realNow();
    reading += (real - readAt) * speed;
    readAt = real;
    return reading;
  }

  const earliest = () => [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
  let alarm = 0;

  function setAlarm() {
    realClear(alarm);
    const [, timer] = earliest();
    if (!timer) return;
    const left = timer.due - now();
    if (left <= 0) alarm = realTimeout(() => advance(0));
    else if (speed) alarm = realTimeout(() => advance(0), left / speed);
  }

  function after(ms, run) {
    const id = ++lastId;
    timers.set(id, { due: now() + ms, run });
    setAlarm();
    return id;
  }

  function advance(ms) {
    const end = now() + ms;
    for (let [id, timer] = earliest(); timer?.due <= end; [id, timer] = earliest()) {
      timers.delete(id);
      reading = Math.max(now(), timer.due);
      timer.run();
    }
    reading = Math.max(now(), end);
    setAlarm();
  }

  window.testClock = {
    performance: { now },
    setTimeout: (run, ms) => after(ms, run),
    clearTimeout: (id) => timers.delete(id),
    advance,
    setSpeed(times) {
      now();
      speed = times;
      setAlarm();
    },
    wait: (ms) => (speed ? new Promise((done) => after(ms, done)) : advance(ms)),
  };
})();
