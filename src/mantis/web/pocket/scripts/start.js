// Goes on to the home screen, in the language that was asked for, or chosen here, or else the browser's.
import { recall, remember } from "../../shared/scripts/memory.js";

const asked = new URLSearchParams(location.search).get("language");
if (asked) remember("language", asked);
const homes = [...document.querySelectorAll("a")];
const [home = homes[0]] = [recall("language", ""), ...navigator.languages].flatMap((wish) =>
  homes.filter(({ lang }) => lang === wish || lang === wish.split("-")[0]),
);
location.replace(home.href + location.hash);
