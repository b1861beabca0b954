// The page of `--html`: the viewer, on the game that the page holds.
import { elementWithId } from "./viewer/dom.js";
import { GameViewer } from "./viewer/game_viewer.js";

const pageGame = JSON.parse(elementWithId("game").textContent ?? "");
const pageViewer = new GameViewer(pageGame, "h1");

/** `#12` at the end of the address opens the page at move 12. */
function showAddressedMove() {
  pageViewer.show((parseInt(location.hash.slice(1), 10) || 1) - 1);
}

document.title = pageGame.title;
elementWithId("viewer").append(pageViewer.element);
addEventListener("keydown", (event) => pageViewer.press(event));
addEventListener("hashchange", showAddressedMove);
showAddressedMove();
