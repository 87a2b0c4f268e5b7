// The server does every calculation, and the site works without these scripts.
// A sandboxed frame runs a module only if it comes with a CORS header, which every reply here has.
import { isFramed, tell } from "./site/dom.js";
import "./site/live.js";
import "./site/buttons.js";
import "./site/games.js";
import "./site/sharing.js";
import "./site/paste.js";
import "./site/drafts.js";
import "./site/page.js";

tell(document.body, "swapped");
if (isFramed) import("./site/frame.js");
