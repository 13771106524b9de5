interface TichuShapes {
  view: TichuView;
  event: TichuEvent;
  sheet: TichuSheet;
  aid: TichuAid;
}

type TichuScene = Scene<TichuShapes>;
