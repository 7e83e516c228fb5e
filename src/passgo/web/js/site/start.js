// Puts the site together: the games that this browser keeps, the engine that plays them, and the page.

import { useTransport } from "../lib/transport.js";
import { showScreens } from "../screens.js";
import { backupButtons } from "./backup.js";
import { device } from "./device.js";

useTransport(device);
showScreens({ inFragment: true, shelfExtras: (games) => backupButtons(device.games, games.length > 0) });
