// What the page adds to the menu of any table.

import { download } from "../ui/files.js";
import { t } from "../ui/words.js";
import { openSettings } from "./settings-dialog.js";

/** @param {PageContext["games"]} games @param {{game: string, record: string | null}} shown @returns {import("../table/menu.js").MenuItem[]} */
export function commonMenu(games, { game, record }) {
  const settings = { label: t("table-settings"), run: () => openSettings(games) };
  if (!record) return [settings];
  return [settings, { label: t("table-export"), run: () => download(`${game}.json`, record) }];
}
