// A person's page fetches in the games that wait in this browser, and tells the pocket who is here now.
import { carryHome, peopleHere, waitingGames } from "./carrying.js";

if (waitingGames().length || peopleHere().length) carryHome().then((carried) => carried && location.reload());
