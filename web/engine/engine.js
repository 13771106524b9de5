// The page's one engine.

import { notify } from "../ui/notices.js";
import { Engine } from "./client.js";
import { startWorker } from "./worker.js";

export const engine = new Engine(startWorker, notify);
