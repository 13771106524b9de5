// Stands inside 404.html, which some hosts show at any address that they have no file for.

import { meantAddress } from "./escaped-address.js";

if (meantAddress(location) !== location.href) location.replace(meantAddress(location));
