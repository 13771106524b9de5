// What one seat's play has shown of its hand. Mirrors teahouse/tichu/bots/clues.py.
#pragma once
#include "inputs.h"

typedef struct { Inputs rows; int last_play; } Trail;

// Call it before the move is made.
static void note_move(Trail *trail, const Position *p, Move move) {
  Inputs *in = &trail->rows;
  int beaten = shape_of(p->top) * RANKS + p->top.rank, small = p->top.kind && shape_of(p->top) < 2;
  if (move.kind == PASS) {
    int urgent = is_calling(p, p->owner) || is_calling(p, p->turn);
    int refused = small && urgent ? CLUE_REFUSED_WITH_CALL_AT_STAKE : CLUE_REFUSED;
    if (p->owner != (p->turn ^ 2)) add(in, refused + beaten);
    else if (small) add(in, CLUE_LEFT_TO_PARTNER + beaten);
  } else if (move.kind <= BOMB) {
    int play = shape_of(move) * RANKS + move.rank;
    add(in, (p->top.kind ? CLUE_FOLLOWED : CLUE_LED) + play);
    trail->last_play = CLUE_LAST_PLAY + play;
    if (small && move.kind == p->top.kind)
      for (int row = beaten + 1; row < play; row++) add(in, CLUE_SKIPPED + row);
  }
}

// What the seat on turn knows of the seat so many places after it.
static void clues_to(Inputs *in, const Position *p, const Trail *trail, int away) {
  int seat = p->turn, other = (seat + away) & 3;
  Cards gone = p->played[0] | p->played[1] | p->played[2] | p->played[3];
  *in = trail->rows;
  if (trail->last_play) add(in, trail->last_play);
  add(in, CLUE_PLACE + away - 1);
  add(in, CLUE_SIZE + size_of(p->hands[other]));
  for (int after = 0; after < 4; after++) {
    int stake = p->stakes[(other + after) & 3];
    if (stake) add(in, CLUE_CALLS + 2 * after + (stake > 100));
  }
  if (p->outs) add(in, CLUE_FIRST_OUT + ((p->out[0] - other) & 3));
  add_counts(in, CLUE_UNSEEN, DECK & ~gone & ~p->hands[seat]);
  add_counts(in, CLUE_PLAYED, p->played[other]);
  int received = rank_of(p->gifts[other][seat]), rule = p->conventions[seat].gift;
  add(in, CLUE_RECEIVED + RANKS * (away - 1) + received);
  if (away == 2 && rule) add(in, CLUE_RECEIVED_BY_RULE + RANKS * (rule - 1) + received);
  add(in, CLUE_GIVEN + RANKS * !!(p->gifts[seat][other] & gone) + rank_of(p->gifts[seat][other]));
}
