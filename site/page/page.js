// What Python calls to reach the browser. It holds no game or UI logic.
import "./early-download.js"; // First, since display.js waits for a download of its own.
import "./early-screens.js";
import "./big-screen.js";
import * as device from "./device.js";
import { announce, patch, show } from "./display.js";
import * as downloads from "./downloads.js";
import { watchHeight } from "./height.js";
import { embedded, onBack, setHistory, takeFragment } from "./history.js";
import { connectInput, earlyInput } from "./input.js";
import * as language from "./language.js";
import * as online from "./online.js";
import { sharePicture } from "./picture.js";
import "./qr-code.js";
import { play } from "./sound.js";
import { onIos, savesApart } from "./surroundings.js";
import { update } from "./update.js";
import { keepAwake } from "./wake-lock.js";
import { watch } from "./watch.js";

function connect(tap, press, back, refresh, linkChanged, lookAway) {
  connectInput(tap, press);
  onBack(back, linkChanged);
  watch(refresh, lookAway);
  document.documentElement.removeAttribute("data-resuming");
}

// The messages hold nothing secret, and any site may embed the game.
const post = (message) => parent.postMessage(JSON.parse(message), "*");

globalThis.liarsdicePage = {
  ...device,
  ...downloads,
  ...language,
  ...online,
  announce,
  connect,
  earlyInput,
  embedded,
  keepAwake,
  onIos,
  patch,
  play,
  post,
  savesApart,
  setHistory,
  sharePicture,
  show,
  takeFragment,
  update,
  watchHeight,
};
