// The button that starts a game against the next opponent to beat.

import { byId } from "../../shared/scripts/dom.js";
import { onReturn } from "../../shared/scripts/live.js";
import { against, opens } from "../../shared/scripts/new-table.js";

const button = byId("play-next", HTMLButtonElement);
opens(button, () => against(button));

// Coming back with the Back button should count the game just played.
onReturn();
