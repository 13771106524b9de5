interface MahjongShapes {
  view: MahjongView;
  event: MahjongEvent;
  sheet: MahjongSheet;
  aid: MahjongAid;
}

type MahjongScene = Scene<MahjongShapes>;
