// How to play, and the phone's menu. Fetched when first opened.

import { askName } from "../shared/ask-name.js";
import { h } from "../shared/dom.js";
import { request } from "../shared/link.js";
import { remember } from "../shared/memory.js";
import { confirm, sheet, toast } from "../shared/overlays.js";
import { button } from "../shared/parts.js";
import { act, player, table, whileUnchanged } from "../shared/table.js";
import { t } from "../shared/text.js";
import { whoIsIt } from "./card.js";
import { phoneLanguageSwitch, watch } from "./entrance.js";

const TOPICS = ["word", "clue", "vote", "win", "civilian", "spy", "white"];

export const openRules = () =>
  sheet(
    () => t("how_to_play"),
    () =>
      TOPICS.map((topic) =>
        h(
          "section",
          null,
          h("h3", null, t(`rules.${topic}.title`)),
          h("p", null, t(`rules.${topic}`)),
        ),
      ),
  );

export const openMenu = () =>
  sheet(
    () => t("menu"),
    (close) => {
      const { view } = table;
      const seats = view?.you.seats ?? [];
      const renamable = seats.filter((seat) => player(seat.id).status === "waiting");
      const item = (key, run) => button({ label: t(key), run: () => (close(), run()) });
      return [
        phoneLanguageSwitch(),
        renamable.length > 0 && item("change_name", () => rename(renamable)),
        seats.length > 0 && [
          item("add_friend", addFriend),
          item("leave_table", () => leave(seats)),
        ],
        view && !seats.length && !view.you.claim && item("take_a_seat", () => watch(false)),
      ];
    },
  );

export const addFriend = () =>
  askName(t("add_friend"), "", async (name) => {
    const { code, other } = await request({ type: "add_seat", name });
    if (code === "name_taken" && (await confirm(t("take_over", { name }), t("ask_host")))) {
      return act("claim_seat", { name });
    }
    if (code) toast(other ? t("friend_elsewhere", { code: other }) : t(`error.${code}`));
    return !code;
  });

const oneOf = (seats) => (table.view.you.seats.length > 1 ? whoIsIt(seats) : seats[0]);

async function rename(seats) {
  const seat = await oneOf(seats);
  if (!seat) return;
  askName(t("change_name"), player(seat.id).name, async (name) => {
    const renamed = await act("rename", { player: seat.id, name });
    if (renamed && seat.id === table.view.you.seats[0].id) remember("name", name);
    return renamed;
  });
}

async function leave(seats) {
  const seat = await oneOf(seats);
  if (!seat) return;
  const question = t(player(seat.id).status === "in" ? "leave_game" : "leave_lobby");
  if (await confirm(question, t("leave"), whileUnchanged(seat.id))) act("leave", { seat: seat.id });
}
