// The bar above the table, the panels that it opens, and the settings wherever they are shown.
import { attempt } from "./api.js";
import { byId, fill, icon } from "./dom.js";
import { drawSeats } from "./people.js";
import { rememberTaste, settingFields, settingOf, showSettings } from "./settings.js";
import { isMuted, toggleMute } from "./sounds.js";
/** @import { Connection } from "./connection.js" */
/** @import { Room } from "./types.js" */

export class Toolbar {
  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    for (const button of document.querySelectorAll("[data-opens]")) {
      button.addEventListener("click", () => byId(button.getAttribute("data-opens") ?? "").showModal());
    }
    for (const field of settingFields(document.body)) {
      field.addEventListener("change", () => this.#change({ [field.name]: settingOf(field) }));
    }
    byId("odds").addEventListener("click", () => this.#change({ odds: !connection.room?.settings.odds }));
    byId("mute").addEventListener("click", () => {
      toggleMute();
      this.#drawMute();
    });
    byId("abandon").addEventListener("click", () =>
      attempt(async () => {
        if (!confirm("Abandon this table for everyone? It cannot be resumed.")) return;
        await connection.send("DELETE", "");
        location.assign("/");
      }),
    );
    this.#drawMute();
  }

  /** @param {Room} room */
  show(room) {
    const { isHost } = this.connection;
    const names = room.seats.map((seat) => seat.name);
    showSettings(document.body, room.settings, names);
    for (const field of settingFields(document.body)) field.disabled = !isHost;
    byId("odds").ariaChecked = `${room.settings.odds}`;
    byId("odds").hidden = !room.game || !isHost;
    byId("open-log").hidden = !room.game;
    byId("abandon").hidden = !isHost;
    byId("host-only").hidden = isHost;
    const unrated = room.unrated || room.seats.some((seat) => seat.bot) ? " This game is unrated." : "";
    fill(
      byId("rules-in-force"),
      `${room.rules === "direct" ? "Direct" : "Standard"} rules, to ${room.goal}.${unrated}`,
    );
    drawSeats(byId("seats"), this.connection, room);
  }

  /** @param {object} settings */
  async #change(settings) {
    if (await this.connection.ask("PATCH", "/settings", settings)) rememberTaste(settings);
    else if (this.connection.room) this.show(this.connection.room);
  }

  #drawMute() {
    fill(byId("mute"), icon(isMuted() ? "muted" : "sound"));
    byId("mute").ariaPressed = `${isMuted()}`;
  }
}
