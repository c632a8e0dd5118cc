// Everything that is wrong with the layout of the page as it stands, in sentences.
(isPhone) => {
  const faults = new Set();
  const root = document.documentElement;
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const scope = dialog ?? document.body;
  // A phone's page and a dialog may scroll up and down. The big screen may not.
  const mayScroll = isPhone || dialog;
  // Beside a phone page, the big screen is a laptop that one person sits at.
  const isWithinReach = isPhone || root.hasAttribute("data-practice");
  // The phone's table talk scrolls by itself, and a line may be scrolled out of it.
  function isScrolledAway(element) {
    const line = element.closest(".transcript li");
    const topOf = (box) => box.getBoundingClientRect().top;
    return line && topOf(line) < topOf(line.closest(".transcript"));
  }
  // So do a register as it is read, and the roll of a very large class.
  function isBelowTheList(element) {
    const item = element.closest(".understood li, .roll[tabindex] li");
    const bottomOf = (box) => box.getBoundingClientRect().bottom;
    return item && bottomOf(item) > bottomOf(item.parentElement);
  }
  const seen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".unseen, option, .toast, .backdrop") &&
    !isScrolledAway(element) &&
    !isBelowTheList(element);

  if (root.scrollWidth > innerWidth || scope.scrollWidth > scope.clientWidth)
    faults.add("scrolls sideways");
  if (!mayScroll && root.scrollHeight > innerHeight) faults.add("scrolls");

  const pieces = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode());) {
    const element = text.parentElement;
    if (!text.data.trim() || !seen(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    const label = `“${text.data.slice(0, 24)}”`;
    if (size < (isWithinReach ? 12 : 0.022 * innerHeight)) faults.add(`${label} is too small`);
    const range = new Range();
    range.selectNode(text);
    const isCutShort = getComputedStyle(element).textOverflow === "ellipsis";
    for (const { left, right, top, bottom } of (isCutShort ? element : range).getClientRects()) {
      // A line's box is taller than its letters, and a tilted stamp's is taller still.
      const slack = Math.max(0, bottom - top - 0.9 * size) / 2;
      pieces.push({ element, label, left, right, top: top + slack, bottom: bottom - slack });
    }
  }
  for (const element of scope.querySelectorAll("svg, img, input, select")) {
    if (seen(element) && !element.closest("[data-scenery]"))
      pieces.push({
        element,
        label: element.localName,
        ...element.getBoundingClientRect().toJSON(),
      });
  }

  const BOXES = "li, button, .paper, .hero, main, header, footer, aside, dialog, .page";
  const layer = (piece) =>
    piece.element.closest(
      `.sheet-top, ${isPhone ? "footer, .strip, .settings-footer" : ".notices"}`,
    );
  const boxes = [...scope.querySelectorAll("li, button, .paper")].filter(seen);
  const boxPiece = (element) => ({
    element,
    label: `<${element.localName} ${element.className}>`,
    ...element.getBoundingClientRect().toJSON(),
  });
  for (const piece of [...pieces, ...boxes.map(boxPiece)]) {
    const box =
      piece.element.matches(BOXES) && !pieces.includes(piece)
        ? piece.element.parentElement.closest(BOXES)
        : piece.element.closest(BOXES);
    if (!box) continue;
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const sideways = piece.left < left - 1.5 || piece.right > right + 1.5;
    const upright = box !== dialog && (piece.top < top - 1.5 || piece.bottom > bottom + 1.5);
    if (sideways || upright)
      faults.add(`${piece.label} sticks out of <${box.localName} ${box.className}>`);
  }
  pieces.forEach((one, index) => {
    for (const other of pieces.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (across > 1 && down > 1 && one.element !== other.element && layer(one) === layer(other)) {
        faults.add(`${one.label} overlaps ${other.label}`);
      }
    }
  });

  for (const control of scope.querySelectorAll("button, a, select, input")) {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (seen(control) && Math.min(width, height) < 43.9)
      faults.add(`“${control.textContent}” is under 44 px`);
  }
  const qr = !dialog && !isWithinReach && document.querySelector(".join .qr");
  if (qr && qr.clientHeight < 0.45 * innerHeight) faults.add("the QR code is too small");
  return [...faults];
};
