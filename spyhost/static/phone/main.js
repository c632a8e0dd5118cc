// The phone page: a header, what to do now, and one main button at the bottom.

import { h, mount, painters, redraw, render } from "../shared/dom.js";
import { announce } from "../shared/overlays.js";
import { badge, button, connectionBanner, mainButton } from "../shared/parts.js";
import { recall } from "../shared/memory.js";
import { player, table } from "../shared/table.js";
import { loadText, t } from "../shared/text.js";
import { enter, entrance, load } from "./entrance.js";
import { phaseScreen } from "./phases.js";

const page = mount("div", { className: "page" });
let shownStep;
let controls; // most phones never get the controls, and never fetch them

function paint() {
  const { view } = table;
  if (view?.you.host && controls === undefined) {
    controls = null;
    load(() => import("./hosting.js"), "controls").then(
      (module) => ((controls = module ?? null), redraw()),
    );
  }
  const { claim, seats } = view?.you ?? {};
  const own = view && (seats.length || !claim) ? phaseScreen(view) : entrance();
  const asking =
    claim && seats.length > 0 && h("p.note.say", null, `${t("claim_number")} ${claim.number}`);
  const { body, action, other } = view?.you.host && controls ? controls.withControls(own) : own;
  render(page, [
    h(
      "header.bar",
      null,
      identity(view),
      help("?", "how_to_play", "openRules"),
      help("≡", "menu", "openMenu"),
    ),
    h("main", { "data-phase": view?.phase ?? "entrance" }, connectionBanner(), asking, body),
    h("footer", null, button(other), mainButton(action)),
  ]);
  if (shownStep !== view?.step) scrollTo(0, 0);
  shownStep = view?.step;
  announce();
}

function identity(view) {
  if (!view) return h("b.label", null, "spyhost");
  const seats = view.you.seats.map((seat) => player(seat.id));
  const who =
    seats.length > 1 ? t("seats", { n: seats.length }) : (seats[0]?.name ?? t("watching"));
  const where =
    t("table", { code: view.table }) + (view.round ? ` · ${t("round", { n: view.round })}` : "");
  return h(
    "div.row",
    null,
    seats.length === 1 && badge(seats[0]),
    h("span.who", null, h("bdi.fit", null, who), h("small", null, where)),
  );
}

function help(sign, label, opener) {
  const onclick = async () => (await load(() => import("./menu.js"), "help"))?.[opener]();
  return h("button.round", { "aria-label": t(label), onclick }, sign);
}

await loadText("phone", recall("language"));
painters.add(paint);
enter();
