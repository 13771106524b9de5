// Plays one hand, leaving each choice to whoever includes this.
#pragma once
#include "inputs.h"

// Besides a winner's seat. The hand is STOPPED when `choose_discard` returns that.
enum { NOBODY = -1, GOES_ON = -2, STOPPED = -3 };

static int choose_discard(const Sight *s);
static Claim choose_answer(const Sight *s, int tile, const Claim *claims, int count);
// Called once every seat has answered a discard.
static void settled(Claim best);

static int answer_discard(Table *t, int tile) {
  Claim answers[4], claims[4];
  int best = (t->turn + 1) % 4;
  for (int away = 1; away < 4; away++)
    if (wins_on(t, (t->turn + away) % 4, tile)) return (t->turn + away) % 4;
  for (int away = 1; away < 4; away++) {
    int seat = (t->turn + away) % 4, count = list_claims(t, seat, tile, claims);
    answers[seat] = (Claim){PASSES, 0, 0};
    if (!count) continue;
    Sight sight = sight_of(t, seat);
    answers[seat] = choose_answer(&sight, tile, claims, count);
    if (answers[seat].kind < answers[best].kind) best = seat;
  }
  settled(answers[best]);
  if (answers[best].kind != PASSES) grant(t, best, answers[best], tile);
  else if (t->drawn < TILES) draw(t, best);
  else return NOBODY;
  return GOES_ON;
}

static int play_hand(Table *t) {
  while (distance(&t->seats[t->turn].hand) >= 0) {
    Sight own = sight_of(t, t->turn);
    int tile = choose_discard(&own);
    if (tile == STOPPED) return STOPPED;
    discard(t, tile);
    int end = answer_discard(t, tile);
    if (end != GOES_ON) return end;
  }
  return t->turn;
}
