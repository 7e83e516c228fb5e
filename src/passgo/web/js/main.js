// Starts the page that a server sends. The static site starts from site/main.js instead.

import { http } from "./lib/http.js";
import { useTransport } from "./lib/transport.js";
import { showScreens } from "./screens.js";

useTransport(http);
showScreens();
