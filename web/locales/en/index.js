// The English catalogue. The files in engine/ are also the engine's own English.

import engineCore from "./engine/core.ftl";
import engineMahjong from "./engine/mahjong.ftl";
import engineTiar from "./engine/tiar.ftl";
import engineTichu from "./engine/tichu.ftl";
import engineTichuCoach from "./engine/tichu-coach.ftl";
import engineTichuLogs from "./engine/tichu-logs.ftl";
import engineTichuNames from "./engine/tichu-names.ftl";
import engineTiles from "./engine/tiles.ftl";
import mahjong from "./mahjong.ftl";
import pages from "./pages.ftl";
import puzzles from "./puzzles.ftl";
import review from "./review.ftl";
import store from "./store.ftl";
import table from "./table.ftl";
import tiar from "./tiar.ftl";
import tichu from "./tichu.ftl";
import tichuPartner from "./tichu-partner.ftl";
import ui from "./ui.ftl";

export default [
  engineCore,
  engineMahjong,
  engineTiar,
  engineTichuCoach,
  engineTichuLogs,
  engineTichuNames,
  engineTichu,
  engineTiles,
  mahjong,
  pages,
  puzzles,
  review,
  store,
  table,
  tiar,
  tichu,
  tichuPartner,
  ui,
];
