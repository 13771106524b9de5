// What one seat's play has shown of its hand. Mirrors teahouse/tichu/bots/clues.py.
#pragma once
#include "inputs.h"

enum { C_PLACE, C_SIZE = 3, C_STAKES = C_SIZE + 15, C_FIRST = C_STAKES + 8, C_UNSEEN = C_FIRST + 4,
       C_RECEIVED = C_UNSEEN + COUNTS, C_GIVEN = C_RECEIVED + 3 * RANKS,
       C_PLAYED = C_GIVEN + 2 * RANKS, C_LED = C_PLAYED + COUNTS, C_FOLLOWED = C_LED + PLAYS,
       C_SKIPPED = C_FOLLOWED + PLAYS, C_REFUSED = C_SKIPPED + 2 * RANKS,
       C_REFUSED_URGENT = C_REFUSED + PLAYS, C_LEFT_PARTNER = C_REFUSED_URGENT + 2 * RANKS,
       C_LAST_PLAY = C_LEFT_PARTNER + 2 * RANKS, C_RECEIVED_BY_RULE = C_LAST_PLAY + PLAYS,
       CLUES = C_RECEIVED_BY_RULE + (GIFT_RULES - 1) * RANKS };

typedef struct { Inputs rows; int last_play; } Trail;

// Call it before the move is made.
static void note_move(Trail *trail, const Position *p, Move move) {
  Inputs *in = &trail->rows;
  int beaten = shape_of(p->top) * RANKS + p->top.rank, small = p->top.kind && shape_of(p->top) < 2;
  if (move.kind == PASS) {
    int urgent = is_calling(p, p->owner) || is_calling(p, p->turn);
    if (p->owner != (p->turn ^ 2)) add(in, (small && urgent ? C_REFUSED_URGENT : C_REFUSED) + beaten);
    else if (small) add(in, C_LEFT_PARTNER + beaten);
  } else if (move.kind <= BOMB) {
    int play = shape_of(move) * RANKS + move.rank;
    add(in, (p->top.kind ? C_FOLLOWED : C_LED) + play);
    trail->last_play = C_LAST_PLAY + play;
    if (small && move.kind == p->top.kind)
      for (int row = beaten + 1; row < play; row++) add(in, C_SKIPPED + row);
  }
}

// What the seat on turn knows of the seat so many places after it.
static void clues_to(Inputs *in, const Position *p, const Trail *trail, int away) {
  int seat = p->turn, other = (seat + away) & 3;
  Cards gone = p->played[0] | p->played[1] | p->played[2] | p->played[3];
  *in = trail->rows;
  if (trail->last_play) add(in, trail->last_play);
  add(in, C_PLACE + away - 1);
  add(in, C_SIZE + size_of(p->hands[other]));
  for (int after = 0; after < 4; after++) {
    int stake = p->stakes[(other + after) & 3];
    if (stake) add(in, C_STAKES + 2 * after + (stake > 100));
  }
  if (p->outs) add(in, C_FIRST + ((p->out[0] - other) & 3));
  add_counts(in, C_UNSEEN, DECK & ~gone & ~p->hands[seat]);
  add_counts(in, C_PLAYED, p->played[other]);
  int received = rank_of(p->gifts[other][seat]), rule = p->conventions[seat].gift;
  add(in, C_RECEIVED + RANKS * (away - 1) + received);
  if (away == 2 && rule) add(in, C_RECEIVED_BY_RULE + RANKS * (rule - 1) + received);
  add(in, C_GIVEN + RANKS * !!(p->gifts[seat][other] & gone) + rank_of(p->gifts[seat][other]));
}
