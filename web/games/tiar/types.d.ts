interface TiarShapes {
  view: TiarView;
  event: TiarEvent;
  sheet: TiarSheet;
  aid: TiarAid;
}

type TiarScene = Scene<TiarShapes>;
