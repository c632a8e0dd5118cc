// What a phone's owner cannot see or reach, in sentences. `essentials` must need no scrolling.
(essentials) => {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const scope = dialog ?? document.body;

  const isOnTopAt = (element, heights) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return heights.every((share) =>
      element.contains(document.elementFromPoint(left + width / 2, top + height * share)),
    );
  };
  const isWhollyInView = (element) => element && isOnTopAt(element, [0.05, 0.5, 0.95]);

  const faults = [
    ...essentials.filter((selector) => !isWhollyInView(document.querySelector(selector))),
    ...[...scope.querySelectorAll(".main")]
      .filter((button) => !isWhollyInView(button))
      .map((button) => `“${button.textContent}”`),
  ].map((what) => `${what} is not in view`);

  const scroller = dialog ?? document.documentElement;
  const { scrollTop } = scroller;
  for (const control of scope.querySelectorAll("button, input, select")) {
    control.scrollIntoView({ block: "center" });
    if (!isOnTopAt(control, [0.5])) faults.push(`“${control.textContent}” cannot be reached`);
  }
  scroller.scrollTop = scrollTop;
  return faults;
};
