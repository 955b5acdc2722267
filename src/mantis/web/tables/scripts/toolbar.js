// The bar above the table, the panels that it opens, and the settings wherever they are shown.

import { isMuted, toggleMute } from "../../board/scripts/sounds.js";
import { tellPractice } from "../../board/scripts/story.js";
import { attempt } from "../../shared/scripts/api.js";
import { closeDialogs } from "../../shared/scripts/dialogs.js";
import { byId, fill, icon } from "../../shared/scripts/dom.js";
import { say, sentences } from "../../shared/scripts/words.js";
import { drawInvites } from "./invite.js";
import { drawSeats } from "./people.js";
import { rememberTaste, settingFields, settingOf, showSettings } from "./settings.js";
/** @import { PublicRoom } from "api" */
/** @import { Connection } from "./connection.js" */

export class Toolbar {
  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    for (const field of settingFields(document.body)) {
      field.addEventListener("change", () => this.#change({ [field.name]: settingOf(field) }));
    }
    byId("open-people").addEventListener("click", () => drawInvites(connection));
    byId("more-devices").addEventListener("click", () => {
      closeDialogs("menu");
      drawInvites(connection);
    });
    byId("odds").addEventListener("click", () => this.#change({ odds: !connection.room?.settings.odds }));
    byId("mute").addEventListener("click", () => {
      toggleMute();
      this.#drawMute();
    });
    byId("call-off").addEventListener("click", async () => {
      if (confirm(say("menu.call_off")) && (await connection.ask("POST", "/lobby?call_off=true")))
        closeDialogs("people");
    });
    byId("abandon").addEventListener("click", () => {
      if (confirm(say("menu.abandon")))
        attempt(() => connection.send("DELETE", ""), undefined, ["tables.unknown"]);
    });
    this.#drawMute();
  }

  /** @param {PublicRoom} room */
  show(room) {
    const { connection } = this;
    const leads = connection.has("leads");
    const plays = room.seats.some((seat) => connection.token(seat));
    showSettings(
      document.body,
      room.settings,
      room.seats.map((_, seat) => connection.cast[seat].name),
    );
    for (const field of settingFields(document.body)) field.disabled = !leads;
    byId("odds").setAttribute("aria-checked", `${room.settings.odds}`);
    byId("odds").hidden = !room.game || !leads;
    const onOneDevice = connection.alone && room.game !== null;
    byId("open-people").hidden = onOneDevice;
    byId("more-devices").hidden = !onOneDevice;
    byId("deal-settings").hidden = room.game !== null;
    byId("open-log").hidden = !room.game;
    byId("abandon").hidden = !connection.has("hosts");
    byId("call-off").hidden = room.game?.over !== false || !(connection.has("hosts") || (leads && plays));
    byId("host-only").hidden = leads;
    byId("claim-here").hidden = connection.device.watchOnly || connection.alone;
    const waiting = room.waiting.filter((seat) => !seat.away).length;
    fill(byId("waiting-count"), waiting > 0 && `+${waiting}`);
    for (const link of document.querySelectorAll(".last-review")) {
      link.toggleAttribute("hidden", room.last_finished === null);
      link.setAttribute("href", `/t/${room.code}/review?round=${room.last_finished}`);
    }
    const rules = say(`menu.${room.rules}`, { goal: room.goal });
    fill(
      byId("rules-in-force"),
      sentences(rules, room.extra_turns && say("turn.why_again"), tellPractice(room)),
    );
    drawSeats(byId("seats"), connection, room);
  }

  /** @param {object} settings */
  async #change(settings) {
    if (await this.connection.ask("PATCH", "/settings", settings)) rememberTaste(settings);
    else if (this.connection.room) this.show(this.connection.room);
  }

  #drawMute() {
    fill(byId("mute"), icon(isMuted() ? "muted" : "sound"));
    byId("mute").setAttribute("aria-pressed", `${isMuted()}`);
  }
}
